package dev.logit.plugins.spark.cluster;

import dev.logit.domain.error.LogitException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Words what Spark throws for the user. */
public final class Failures {
    private static final int DEEPEST_CAUSE = 20;

    private Failures() {}

    /** Runs a step that calls Spark, which throws checked exceptions without declaring them. */
    public static <T> T worded(Callable<T> step) {
        try {
            return step.call();
        } catch (LogitException worded) {
            throw worded;
        } catch (Exception failure) {
            throw explain(failure);
        }
    }

    /** The core's own error if a task raised one, and else the first line of each of Spark's. */
    static LogitException explain(Throwable thrown) {
        List<Throwable> chain = Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .toList();
        for (Throwable cause : chain) {
            if (cause instanceof LogitException worded) {
                return new LogitException(worded.kind(), worded.getMessage(), thrown);
            }
        }
        List<String> lines = chain.stream()
                .map(cause -> Objects.requireNonNullElse(cause.getMessage(), cause.toString()))
                .flatMap(message -> message.lines().limit(1))
                // This one only repeats its cause, if it has any.
                .filter(line -> chain.size() == 1 || !line.startsWith("Job aborted"))
                .distinct()
                .toList();
        String reasons = String.join("\n", lines);
        if (reasons.contains("MALFORMED_CSV_RECORD")) {
            return new LogitException(
                    LogitException.Kind.DATA,
                    "A line does not have the fields of the header. Check --delimiter, or for titles and line breaks"
                            + " in cells add --source csv.\n" + lines.get(0) + "\n" + lines.get(lines.size() - 1),
                    thrown);
        }
        return LogitException.environment("Spark failed: " + reasons, thrown);
    }
}
