package dev.logit.application.encoding;

import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.SumPass;
import java.io.Serializable;

/**
 * How much there is of each label.
 *
 * @param stored all rows, whatever their weight
 * @param rows those with weight
 * @param positive the weight of the positive label
 */
public record LabelTotals(long stored, long rows, double positive, double negative) implements Serializable {
    public static LabelTotals of(Dataset<Block> blocks) {
        double[] sums = blocks.aggregate(new Adding());
        return new LabelTotals((long) sums[0], (long) sums[1], sums[2], sums[3]);
    }

    public double weight() {
        return positive + negative;
    }

    public boolean hasBothLabels() {
        return positive > 0 && negative > 0;
    }

    private record Adding() implements SumPass<Block> {
        @Override
        public int sums() {
            return 4;
        }

        @Override
        public void add(double[] sums, Block block) {
            double[] weights = block.weights();
            double[] labels = block.labels();
            int rows = 0;
            double positive = 0;
            double negative = 0;
            for (int row = 0; row < labels.length; row++) {
                rows += weights[row] > 0 ? 1 : 0;
                positive += weights[row] * labels[row];
                negative += weights[row] * (1 - labels[row]);
            }
            sums[0] += labels.length;
            sums[1] += rows;
            sums[2] += positive;
            sums[3] += negative;
        }
    }
}
