package dev.logit.domain.error;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A failure worded for the user: where it happened, what is wrong, and what to try. */
public final class LogitException extends RuntimeException {
    /** Whose move it is. */
    public enum Kind {
        /** The request contradicts itself or names something that cannot exist. */
        USAGE,
        /** The rows or the model file cannot be used as they are. */
        DATA,
        /** A file, a server or the machine failed. */
        ENVIRONMENT,
        /** A plugin is broken or misbehaved. */
        PLUGIN,
        /** The caller asked to stop. */
        CANCELLED
    }

    private final Kind kind;

    public LogitException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public static LogitException usage(String message) {
        return new LogitException(Kind.USAGE, message, null);
    }

    public static LogitException data(String message) {
        return new LogitException(Kind.DATA, message, null);
    }

    public static LogitException environment(String message, @Nullable Throwable cause) {
        return new LogitException(Kind.ENVIRONMENT, message, cause);
    }

    public static LogitException plugin(String message, @Nullable Throwable cause) {
        return new LogitException(Kind.PLUGIN, message, cause);
    }

    public Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
