package dev.logit.application.options;

import dev.logit.domain.plugin.Settings;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The user's say on the estimator.
 *
 * @param lambda null to choose it by cross-validation, if a penalty is named
 * @param l1Ratio the share of the penalty that is L1, whichever penalty it is
 * @param standardize null to scale numeric columns but not sparse values
 * @param maxIterations null unless the user capped them, and so accepts a fit that falls short
 */
public record FitChoices(
        PenaltyKind penalty,
        @Nullable Double lambda,
        double l1Ratio,
        @Nullable Boolean standardize,
        boolean balanced,
        boolean firth,
        Errors errors,
        String optimizer,
        Settings optimizerSettings,
        @Nullable Integer maxIterations,
        long seed) {
    /** The optimizer name that lets the plugins bid. */
    public static final String AUTO = "auto";

    /** The value of {@code --penalty}. */
    public enum PenaltyKind {
        AUTO,
        NONE,
        L2,
        L1,
        ELASTIC_NET;

        public boolean isNamed() {
            return this != AUTO && this != NONE;
        }

        /** The name on the command line. */
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** How standard errors are found. */
    public enum Errors {
        MODEL,
        ROBUST,
        CLUSTER
    }

    public FitChoices withPenalty(PenaltyKind other) {
        return new FitChoices(
                other,
                lambda,
                l1Ratio,
                standardize,
                balanced,
                firth,
                errors,
                optimizer,
                optimizerSettings,
                maxIterations,
                seed);
    }

    public boolean choosesLambda() {
        return penalty.isNamed() && lambda == null;
    }
}
