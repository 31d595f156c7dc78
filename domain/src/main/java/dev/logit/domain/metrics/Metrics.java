package dev.logit.domain.metrics;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The figures for one set of scored rows.
 *
 * @param values the metrics that are defined, all finite
 * @param undefined each other metric, with the reason
 * @param confusion the outcome at the model's threshold
 * @param deciles from the highest scores down; fewer than ten where scores tie
 */
public record Metrics(
        long rows,
        Map<Metric, Double> values,
        Map<Metric, String> undefined,
        Confusion confusion,
        List<Decile> deciles) {
    public Metrics {
        values = Map.copyOf(values);
        undefined = Map.copyOf(undefined);
        deciles = List.copyOf(deciles);
    }

    public OptionalDouble get(Metric metric) {
        Double value = values.get(metric);
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /**
     * About a tenth of the rows by weight.
     *
     * @param predicted their mean probability
     * @param observed their share of positives
     * @param lift that share over the base rate, or null if no row is positive
     */
    public record Decile(
            double weight,
            double predicted,
            double observed,
            @Nullable Double lift) {}
}
