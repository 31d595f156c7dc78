package dev.logit.domain.metrics;

import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import dev.logit.domain.math.Scramble;
import java.io.Serializable;
import java.util.Arrays;

/**
 * Picks the scores that rows are ranked against: those of up to 65,536 rows of each label, spread over the data. That
 * is all of them in a small table, and all of a rare label in a large one, which makes the ranking exact.
 */
record Edges(double positiveRate, double negativeRate) implements Pass<Scores, Edges.Picked> {
    private static final double PER_LABEL = 1 << 16;

    /** Rising and distinct, from the lowest score to the highest. */
    static double[] of(Dataset<Scores> scores, Totals totals) {
        Picked picked = scores.aggregate(new Edges(
                PER_LABEL / Math.max(1, totals.positiveRows()),
                PER_LABEL / Math.max(1, totals.rows() - totals.positiveRows())));
        picked.add(picked.lowest);
        picked.add(picked.highest);
        double[] edges = picked.values;
        Arrays.sort(edges, 0, picked.count);
        int distinct = 1;
        for (int i = 1; i < picked.count; i++) {
            if (edges[i] > edges[distinct - 1]) {
                edges[distinct++] = edges[i];
            }
        }
        return Arrays.copyOf(edges, distinct);
    }

    @Override
    public Picked start() {
        return new Picked();
    }

    @Override
    public void add(Picked picked, Scores block) {
        // Rounded, so that fits which differ only in their last bits, as on two engines, pick the same rows.
        long seed = block.rows() == 0 ? 0 : Float.floatToIntBits((float) block.logOdds()[0]);
        double[] weights = block.weights();
        double[] scores = block.logOdds();
        double[] labels = block.labels();
        for (int row = 0; row < scores.length; row++) {
            if (weights[row] > 0) {
                double score = scores[row];
                double label = labels[row];
                picked.cover(score, score);
                double draw = Scramble.uniform(seed, row);
                if (draw < positiveRate * label + negativeRate * (1 - label)) {
                    picked.add(score);
                }
            }
        }
    }

    @Override
    public void merge(Picked picked, Picked later) {
        picked.cover(later.lowest, later.highest);
        for (int i = 0; i < later.count; i++) {
            picked.add(later.values[i]);
        }
    }

    static final class Picked implements Serializable {
        private double[] values = new double[256];
        private int count;
        private double lowest = Double.POSITIVE_INFINITY;
        private double highest = Double.NEGATIVE_INFINITY;

        private void cover(double low, double high) {
            if (low < lowest) {
                lowest = low;
            }
            if (high > highest) {
                highest = high;
            }
        }

        private void add(double value) {
            if (count == values.length) {
                values = Arrays.copyOf(values, 2 * count);
            }
            values[count++] = value;
        }
    }
}
