package dev.logit.application.progress;

import dev.logit.domain.error.LogitException;

/** Hears how work is going. Called often and from any thread, so it must be quick and thread-safe. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (stage, done, total) -> {};

    /** What is being counted. */
    enum Stage {
        /** Rows. */
        READING,
        /** Iterations. */
        FITTING,
        /** Fits, one for each fold and step of the path. */
        VALIDATING,
        /** Rows. */
        SCORING
    }

    /**
     * Reports a count.
     *
     * @param total 0 if it is not known
     */
    void advanced(Stage stage, long done, long total);

    /** Asked between batches and between passes; once true, the work ends with an exception and writes nothing. */
    default boolean isCancelled() {
        return false;
    }

    /** Ends the work if it was cancelled or this thread was interrupted. */
    default void checkCancelled() {
        if (isCancelled() || Thread.currentThread().isInterrupted()) {
            throw new LogitException(LogitException.Kind.CANCELLED, "Cancelled.", null);
        }
    }
}
