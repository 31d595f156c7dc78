package dev.logit.domain.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of numbers. Its effect is {@code coefficient() * (value - mean()) + presentEffect()}; centring keeps the
 * digits of a column with a large mean.
 *
 * @param spread the population standard deviation, after gaps are filled with the mean
 * @param slope null if only the column's gaps are in the model
 */
public record NumericFeature(
        String column,
        double mean,
        double spread,
        double min,
        double max,
        @Nullable Estimate slope,
        Feature.@Nullable Gap gap)
        implements Feature {
    public double coefficient() {
        return Estimate.coefficientOf(slope);
    }

    /** The effect of having a value at all. */
    public double presentEffect() {
        return gap == null ? 0 : -gap.coefficient() * gap.share();
    }

    @Override
    public double gapEffect() {
        return gap == null ? 0 : gap.coefficient() * (1 - gap.share());
    }

    /** The effect of a value, NaN being a gap. */
    public double effect(double value) {
        return Double.isNaN(value) ? gapEffect() : coefficient() * (value - mean) + presentEffect();
    }

    @Override
    public List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        if (slope != null) {
            terms.add(new Term(column, column, spread, slope));
        }
        if (gap != null && gap.estimate() != null) {
            terms.add(new Term(Term.gapName(column), column, null, gap.estimate()));
        }
        return terms;
    }
}
