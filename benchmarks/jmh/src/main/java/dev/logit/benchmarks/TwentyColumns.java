package dev.logit.benchmarks;

import dev.logit.domain.cell.Words;
import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.CategoryFeature.Level;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Provenance;
import dev.logit.domain.model.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A seeded model and rows for it: 15 numbers and 5 categories of 50 levels, with gaps in 2% of the cells. */
final class TwentyColumns {
    private static final int NUMBERS = 15;
    private static final int CATEGORIES = 5;
    private static final int LEVELS = 50;
    private static final double GAPS = 0.02;

    private final Random random = new Random(1);

    Model model() {
        List<Feature> features = new ArrayList<>();
        for (int column = 0; column < NUMBERS; column++) {
            features.add(new NumericFeature("x" + column, 0, 1, -4, 4, estimate(), new Feature.Gap(GAPS, estimate())));
        }
        for (int column = 0; column < CATEGORIES; column++) {
            List<Level> levels = new ArrayList<>();
            for (int level = 0; level < LEVELS; level++) {
                String name = "level " + level;
                levels.add(new Level(name, name, (1 - GAPS) / LEVELS, level == 0, level == 0 ? null : estimate()));
            }
            features.add(new CategoryFeature("c" + column, false, levels, new Feature.Gap(GAPS, estimate())));
        }
        Estimation estimation = new Estimation("none", true, 0, Estimation.Separation.NONE, "none", 0, 0, 0, null);
        Metrics metrics = new Metrics(0, Map.of(), Map.of(), new Confusion(0.5, 0, 0, 0, 0), List.of());
        return new Model(
                new Outcome("y", "1", "0", null),
                -1,
                estimate(),
                features,
                List.of(),
                null,
                Words.STANDARD,
                0.5,
                new Summary(0, 0, 0, List.of(), List.of(), estimation, null, metrics, null),
                new Provenance("", "random numbers", 0, "plain", Map.of()));
    }

    Map<String, @Nullable Object> row() {
        Map<String, @Nullable Object> row = new HashMap<>();
        for (int column = 0; column < NUMBERS; column++) {
            row.put("x" + column, random.nextDouble() < GAPS ? null : random.nextGaussian());
        }
        for (int column = 0; column < CATEGORIES; column++) {
            row.put("c" + column, random.nextDouble() < GAPS ? null : "Level " + random.nextInt(LEVELS));
        }
        return row;
    }

    private Estimate estimate() {
        return new Estimate(0.3 * random.nextGaussian(), null, null, false);
    }
}
