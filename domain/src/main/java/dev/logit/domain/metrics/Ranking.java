package dev.logit.domain.metrics;

import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.SumPass;
import dev.logit.domain.math.Logistic;
import java.util.Arrays;

/**
 * The weight of each label by score, from the highest down, in bounded memory. A bin holds either the rows that tie at
 * one of the {@link Edges}, or those between two of them, which are treated as tied.
 *
 * @param logOdds a bin's score, or the middle of its range
 * @param uncertainPairs the weight of the positive-negative pairs that are treated as tied but may not be
 */
record Ranking(double[] logOdds, double[] positives, double[] negatives, double uncertainPairs) {
    static Ranking of(Dataset<Scores> scores, Totals totals) {
        double[] edges = Edges.of(scores, totals);
        double[] sums = scores.aggregate(new Binning(edges));
        int bins = 2 * edges.length - 1;
        Ranking all = new Ranking(new double[bins], new double[bins], new double[bins], 0);
        int count = 0;
        double uncertain = 0;
        for (int bin = bins - 1; bin >= 0; bin--) {
            double positive = sums[2 * bin];
            double negative = sums[2 * bin + 1];
            if (positive + negative > 0) {
                all.logOdds[count] = edges[bin / 2] / 2 + edges[(bin + 1) / 2] / 2;
                all.positives[count] = positive;
                all.negatives[count++] = negative;
                uncertain += bin % 2 * positive * negative;
            }
        }
        return new Ranking(
                Arrays.copyOf(all.logOdds, count),
                Arrays.copyOf(all.positives, count),
                Arrays.copyOf(all.negatives, count),
                uncertain);
    }

    int size() {
        return logOdds.length;
    }

    double weight(int bin) {
        return positives[bin] + negatives[bin];
    }

    /** A threshold that flags just the first bins, clear of the scores on both sides. */
    double thresholdAfter(int bins) {
        if (bins == 0 || bins == size()) {
            return bins == 0 ? 1 : 0;
        }
        return Logistic.sigmoid(logOdds[bins - 1] / 2 + logOdds[bins] / 2);
    }

    /** Bin 2i is edge i, and bin 2i + 1 lies between it and the next. Each has two sums. */
    private record Binning(double[] edges) implements SumPass<Scores> {
        @Override
        public int sums() {
            return 4 * edges.length;
        }

        @Override
        public void add(double[] sums, Scores block) {
            double[] scores = block.logOdds();
            int[] below = new int[block.rows()];
            // A binary search for all rows in step, so that their cache misses overlap.
            for (int width = edges.length; width > 1; width -= width / 2) {
                narrow(below, scores, width / 2);
            }
            double[] weights = block.weights();
            double[] labels = block.labels();
            for (int row = 0; row < below.length; row++) {
                int bin = 2 * below[row] + (scores[row] > edges[below[row]] ? 1 : 0);
                sums[2 * bin] += weights[row] * labels[row];
                sums[2 * bin + 1] += weights[row] * (1 - labels[row]);
            }
        }

        private void narrow(int[] below, double[] scores, int step) {
            for (int row = 0; row < below.length; row++) {
                // The sign of the difference picks the half, since a branch would be mispredicted half the time.
                long sign = Double.doubleToRawLongBits(scores[row] - edges[below[row] + step] + 0.0) >> 63;
                below[row] += step & (int) ~sign;
            }
        }
    }
}
