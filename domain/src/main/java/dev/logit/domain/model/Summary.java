package dev.logit.domain.model;

import dev.logit.domain.metrics.Metrics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What training read, decided and found.
 *
 * @param rows the rows that the coefficients were fitted to
 * @param skippedRows the rows without a label
 * @param droppedRows the rows that {@code --missing drop} removed
 * @param notices every other decision that was taken for the user, as a sentence
 * @param likelihood null under a named penalty and past 5,000 terms
 * @param metrics on the training rows, so flattering
 */
public record Summary(
        long rows,
        long skippedRows,
        long droppedRows,
        List<LeftOut> leftOut,
        List<String> notices,
        Estimation estimation,
        @Nullable Likelihood likelihood,
        Metrics metrics,
        @Nullable Validation validation) {
    public Summary {
        leftOut = List.copyOf(leftOut);
        notices = List.copyOf(notices);
    }

    /**
     * The fit beside that of the intercept (and offset) alone.
     *
     * @param freedom the number of terms beside the intercept
     * @param pValue of the likelihood-ratio test, or null if there is no term to test
     */
    public record Likelihood(
            double deviance,
            double nullDeviance,
            double aic,
            double bic,
            double mcFaddenR2,
            int freedom,
            @Nullable Double pValue) {}

    /**
     * Metrics on rows that the scoring model had not seen.
     *
     * @param method in words, such as "5-fold cross-validation, which also chose lambda"
     */
    public record Validation(String method, Metrics metrics) {}
}
