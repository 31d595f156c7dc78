package dev.logit.domain.metrics;

import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.SumPass;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.math.Logistic;

/** The sums over scored rows that need no ranking. */
record Totals(long rows, long positiveRows, long negativeRows, double logLoss, double brier, Confusion confusion) {
    private static final int ROWS = 0;
    private static final int POSITIVE_ROWS = 1;
    private static final int NEGATIVE_ROWS = 2;
    private static final int LOSS = 3;
    private static final int SQUARES = 4;
    private static final int FLAGGED = 5;
    private static final int PASSED = 7;

    static Totals of(Dataset<Scores> scores, double threshold, Kernels kernels) {
        double[] sums = scores.aggregate(new Adding(lowestFlagged(threshold), kernels));
        Confusion confusion =
                new Confusion(threshold, sums[FLAGGED], sums[FLAGGED + 1], sums[PASSED], sums[PASSED + 1]);
        double weight = confusion.positives() + confusion.negatives();
        return new Totals(
                (long) sums[ROWS],
                (long) sums[POSITIVE_ROWS],
                (long) sums[NEGATIVE_ROWS],
                sums[LOSS] / weight,
                sums[SQUARES] / weight,
                confusion);
    }

    /** The least log-odds whose rounded probability reaches the threshold, so that counts agree with predictions. */
    static double lowestFlagged(double threshold) {
        if (threshold <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double below = -800;
        double above = 800;
        for (double middle = 0; middle > below && middle < above; middle = (below + above) / 2) {
            if (Logistic.sigmoid(middle) >= threshold) {
                above = middle;
            } else {
                below = middle;
            }
        }
        return above;
    }

    private record Adding(double cut, Kernels kernels) implements SumPass<Scores> {
        @Override
        public int sums() {
            return PASSED + 2;
        }

        @Override
        public void add(double[] sums, Scores block) {
            int rows = block.rows();
            double[] residuals = new double[rows];
            sums[LOSS] += kernels.logistic(
                    block.logOdds(), block.labels(), block.weights(), residuals, new double[rows], rows);
            for (int row = 0; row < rows; row++) {
                double weight = block.weights()[row];
                if (weight > 0) {
                    double label = block.labels()[row];
                    int side = block.logOdds()[row] >= cut ? FLAGGED : PASSED;
                    sums[ROWS]++;
                    sums[POSITIVE_ROWS] += Math.ceil(label);
                    sums[NEGATIVE_ROWS] += Math.ceil(1 - label);
                    sums[SQUARES] += residuals[row] * residuals[row] / weight + weight * label * (1 - label);
                    sums[side] += weight * label;
                    sums[side + 1] += weight * (1 - label);
                }
            }
        }
    }
}
