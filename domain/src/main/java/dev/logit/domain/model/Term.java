package dev.logit.domain.model;

import org.jspecify.annotations.Nullable;

/**
 * A line of the coefficient table.
 *
 * @param column the source column, or null for the intercept and sparse terms
 * @param spread the standard deviation of a numeric term, or null for other terms
 */
public record Term(
        String name, @Nullable String column, @Nullable Double spread, Estimate estimate) {
    public static final String INTERCEPT = "(intercept)";

    public static String levelName(String column, String level) {
        return column + "=" + level;
    }

    public static String gapName(String column) {
        return column + ":missing";
    }
}
