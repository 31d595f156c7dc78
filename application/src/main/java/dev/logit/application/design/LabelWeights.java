package dev.logit.application.design;

import dev.logit.application.encoding.LabelTotals;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import java.io.Serializable;

/** The weight of each label in each of several sets of rows, such as the levels of a category. */
public final class LabelWeights implements Serializable {
    /** Side by side, so that a row touches one cache line. */
    private final double[] sums;

    public LabelWeights(int sets) {
        sums = new double[2 * sets];
    }

    public int size() {
        return sums.length / 2;
    }

    public double positive(int set) {
        return sums[2 * set];
    }

    public double negative(int set) {
        return sums[2 * set + 1];
    }

    public double weight(int set) {
        return positive(set) + negative(set);
    }

    /** Whether the set has rows, all with the same label. */
    public boolean hasOneLabel(int set) {
        return (positive(set) > 0) != (negative(set) > 0);
    }

    /** Whether the rows outside the set lack a label, up to the rounding of the sums. */
    boolean restHasOneLabel(int set, LabelTotals totals) {
        return positive(set) >= totals.positive() * (1 - 1e-12) || negative(set) >= totals.negative() * (1 - 1e-12);
    }

    public void add(int[] codes, Block block) {
        for (int row = 0; row < codes.length; row++) {
            add(codes[row], block.labels()[row], block.weights()[row]);
        }
    }

    void add(int set, double label, double weight) {
        sums[2 * set] += weight * label;
        sums[2 * set + 1] += weight * (1 - label);
    }

    public void merge(LabelWeights later) {
        Vectors.add(sums, 1, later.sums);
    }
}
