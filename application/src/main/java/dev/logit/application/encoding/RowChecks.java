package dev.logit.application.encoding;

import dev.logit.domain.cell.LevelKeys;
import org.jspecify.annotations.Nullable;

/** The rules for the numbers that weigh or shift a row, the same in training and in evaluation. */
public final class RowChecks {
    private RowChecks() {}

    /** What is wrong with a weight, or null. */
    public static @Nullable String ofWeight(double weight, String column) {
        if (weight >= 0) {
            return null;
        }
        return "the weight in column " + column + " is " + (Double.isNaN(weight) ? "missing" : "negative")
                + ". A weight is 0 or more.";
    }

    /** Turns a row's count of successes into their share, weighted by its trials. Returns what is wrong, or null. */
    public static @Nullable String countTrials(
            double[] labels, double[] weights, int row, double trials, String column) {
        double successes = labels[row];
        if (Double.isNaN(trials) || Double.isNaN(successes)) {
            return "the successes or the trials in column " + column + " are missing.";
        }
        if (successes >= 0 && successes <= trials && successes == Math.rint(successes) && trials == Math.rint(trials)) {
            labels[row] = trials == 0 ? 0 : successes / trials;
            weights[row] *= trials;
            return null;
        }
        return "%s successes in %s trials (column %s) cannot be. Both are counts, with no more successes than trials."
                .formatted(LevelKeys.spell(successes), LevelKeys.spell(trials), column);
    }

    /** What is wrong with an offset, or null. */
    public static @Nullable String ofOffset(double offset, String column) {
        return Double.isNaN(offset) ? "the offset in column " + column + " is missing." : null;
    }
}
