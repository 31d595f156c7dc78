package dev.logit.adapters.cli;

import dev.logit.application.progress.Progress;
import dev.logit.domain.error.Wording;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Shows how the work is going, once it has taken a second and then ten times a second. Closing it wipes it. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final long FIRST_NANOS = 1_000_000_000;
    private static final long BETWEEN_NANOS = 100_000_000;

    private final Consumer<String> display;
    private final LongSupplier elapsedNanos;
    private final AtomicLong due = new AtomicLong(FIRST_NANOS);

    ProgressLine(Consumer<String> display, LongSupplier elapsedNanos) {
        this.display = display;
        this.elapsedNanos = elapsedNanos;
    }

    @Override
    public void advanced(Stage stage, long done, long total) {
        long now = elapsedNanos.getAsLong();
        long next = due.get();
        if (now >= next && due.compareAndSet(next, now + BETWEEN_NANOS)) {
            display.accept(describe(stage, done, total) + ", " + now / FIRST_NANOS + " s");
        }
    }

    @Override
    public void close() {
        due.set(Long.MAX_VALUE);
        display.accept("");
    }

    private static String describe(Stage stage, long done, long total) {
        String count = total > 0 ? Wording.number(done) + " of " + Wording.number(total) : Wording.number(done);
        return switch (stage) {
            case READING -> "Reading: row " + count;
            case FITTING -> "Fitting: iteration " + count;
            case VALIDATING -> "Validating: fit " + count;
            case SCORING -> "Scoring: row " + count;
        };
    }
}
