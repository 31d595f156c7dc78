package dev.logit.domain.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the coefficients were found.
 *
 * @param penalty {@code none}, {@code l2}, {@code l1}, {@code elastic-net} or {@code firth}; held terms alone are {@code none}
 * @param lambda the named penalty's strength, or else that of the prior on held terms, or else 0
 * @param l1Ratio the share of the penalty that is L1
 * @param objective the cost with the penalty or prior
 * @param errors {@code model}, {@code robust} or {@code cluster:COL}, or null if there are none
 */
public record Estimation(
        String optimizer,
        boolean converged,
        int iterations,
        Separation separation,
        String penalty,
        double lambda,
        double l1Ratio,
        double objective,
        @Nullable String errors) {
    /** Which terms are held by a prior. */
    public enum Separation {
        NONE,
        TERMS,
        ALL;

        /** The name in JSON. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
