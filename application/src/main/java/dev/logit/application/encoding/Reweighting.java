package dev.logit.application.encoding;

import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;

/** Multiplies the weight of each label by a factor. A row of trials has weight of both, so its label shifts too. */
public record Reweighting(double positive, double negative) implements Dataset.Transform<Block, Block> {
    public static final Reweighting NONE = new Reweighting(1, 1);

    /** Gives both labels half of the total. */
    public static Reweighting balancing(LabelTotals totals) {
        return new Reweighting(totals.weight() / 2 / totals.positive(), totals.weight() / 2 / totals.negative());
    }

    /** The factor on the weight of a row that has this label afterwards. */
    public double factorThatGave(double label) {
        return 1 / (label / positive + (1 - label) / negative);
    }

    @Override
    public Block apply(Block block) {
        double[] labels = new double[block.rows()];
        double[] weights = new double[block.rows()];
        for (int row = 0; row < labels.length; row++) {
            double label = block.labels()[row];
            double factor = positive * label + negative * (1 - label);
            labels[row] = positive * label / factor;
            weights[row] = factor * block.weights()[row];
        }
        return block.withResponse(labels, weights);
    }
}
