package dev.logit.domain.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one source column does to the log-odds. Its effect is how far a value moves them from the training average, so
 * a row's log-odds are the average row's plus one effect for each feature.
 */
public sealed interface Feature permits NumericFeature, CategoryFeature {
    String column();

    /** Null if training saw no gap in this column; a gap then has no effect. */
    @Nullable
    Gap gap();

    double gapEffect();

    List<Term> terms();

    /**
     * The rows in which the column was missing.
     *
     * @param share their share of the training weight
     * @param estimate null if they are the reference, or their term was left out
     */
    record Gap(double share, @Nullable Estimate estimate) {
        double coefficient() {
            return Estimate.coefficientOf(estimate);
        }
    }
}
