package dev.logit.application.objective;

import dev.logit.application.design.Layout;
import dev.logit.domain.data.Block;
import dev.logit.domain.kernel.Kernels;
import java.io.Serializable;

/**
 * A loss at given coefficients: what every pass starts from.
 *
 * @param coefficients by slot
 */
record Point(Layout layout, RowLoss loss, double[] coefficients, Kernels kernels) implements Serializable {
    /** A block at this point. */
    record Rows(BlockMatrix matrix, double loss, double[] slopes, double[] curvatures) {}

    Rows evaluate(Block block) {
        BlockMatrix matrix = new BlockMatrix(layout, block, kernels);
        double[] slopes = new double[block.rows()];
        double[] curvatures = new double[block.rows()];
        double sum = loss.evaluate(block, matrix.margins(coefficients), slopes, curvatures, kernels);
        return new Rows(matrix, sum, slopes, curvatures);
    }
}
