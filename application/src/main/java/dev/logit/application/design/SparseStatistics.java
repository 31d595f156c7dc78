package dev.logit.application.design;

import dev.logit.application.encoding.LabelTotals;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.SparseRows;
import java.io.Serializable;

/** The weighted moments of every sparse index, absent values being 0. */
final class SparseStatistics implements Serializable {
    private static final int SUM = 0;
    private static final int SQUARES = 1;
    private static final int NOT_ONE = 2;
    private static final int STRIDE = 3;

    private final double[] sums;
    private final LabelWeights entries;

    SparseStatistics(int indexes) {
        sums = new double[STRIDE * indexes];
        entries = new LabelWeights(indexes);
    }

    void add(SparseRows rows, Block block) {
        for (int row = 0; row < block.rows(); row++) {
            double weight = block.weights()[row];
            for (int entry = rows.starts()[row]; weight > 0 && entry < rows.starts()[row + 1]; entry++) {
                int index = rows.indexes()[entry];
                double value = rows.values()[entry];
                if (value != 0) {
                    sums[STRIDE * index + SUM] += weight * value;
                    sums[STRIDE * index + SQUARES] += weight * value * value;
                    sums[STRIDE * index + NOT_ONE] += Math.abs(value - 1);
                    entries.add(index, block.labels()[row], weight);
                }
            }
        }
    }

    void merge(SparseStatistics later) {
        Vectors.add(sums, 1, later.sums);
        entries.merge(later.entries);
    }

    /** The weight of the rows that have the index. */
    double weight(int index) {
        return entries.weight(index);
    }

    double mean(int index, LabelTotals totals) {
        return sums[STRIDE * index + SUM] / totals.weight();
    }

    /** 0 where the difference of the two moments is only their rounding. */
    double spread(int index, LabelTotals totals) {
        double meanSquare = sums[STRIDE * index + SQUARES] / totals.weight();
        double variance = meanSquare - mean(index, totals) * mean(index, totals);
        return variance <= 1e-12 * meanSquare && Double.isFinite(meanSquare) ? 0 : Math.sqrt(variance);
    }

    /**
     * Whether most rows have the index, and centring it by algebra would lose digits: its mean dwarfs its spread, as with
     * years or timestamps, or a few outliers make up its sum.
     */
    boolean needsColumn(int index, LabelTotals totals) {
        if (isBinary(index) || 2 * weight(index) < totals.weight()) {
            return false;
        }
        double sum = Math.abs(sums[STRIDE * index + SUM]);
        boolean outliers = sum * sum < 10 * sums[STRIDE * index + SQUARES] && sums[STRIDE * index + NOT_ONE] < 2 * sum;
        return outliers || spread(index, totals) < sum / totals.weight() / 30;
    }

    boolean isBinary(int index) {
        return sums[STRIDE * index + NOT_ONE] == 0;
    }

    boolean isOneSided(int index, LabelTotals totals) {
        return isBinary(index) && (entries.hasOneLabel(index) || entries.restHasOneLabel(index, totals));
    }
}
