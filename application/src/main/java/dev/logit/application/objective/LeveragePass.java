package dev.logit.application.objective;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.SumPass;
import dev.logit.domain.kernel.Kernels;
import java.util.Arrays;

/**
 * Firth's correction to the score, by slot: the sum of {@code h * (p - 1/2)} times each row, h being its leverage.
 *
 * @param covariance the inverse Fisher information among the selected slots
 */
record LeveragePass(Point point, Selection selection, double[][] covariance) implements SumPass<Block> {
    @Override
    public int sums() {
        return point.layout().slots();
    }

    @Override
    public void add(double[] sums, Block block) {
        Point.Rows rows = point.evaluate(block);
        double[] factors = variances(rows.matrix(), block.rows());
        for (int row = 0; row < factors.length; row++) {
            double weight = block.weights()[row];
            double probability = weight == 0 ? 0 : rows.slopes()[row] / weight + block.labels()[row];
            factors[row] *= rows.curvatures()[row] * (probability - 0.5);
        }
        rows.matrix().addRows(factors, sums);
    }

    /** Each row's {@code x' C x}. */
    private double[] variances(BlockMatrix matrix, int rows) {
        Kernels kernels = point.kernels();
        double[] ones = Vectors.ones(rows);
        double[][] dense = new double[selection.denseSlots().length][rows];
        double[] variances = new double[rows];
        double[] partial = new double[rows];
        for (int i = 0; i < dense.length; i++) {
            matrix.scaleDense(selection.denseSlots()[i], ones, dense[i]);
            Arrays.fill(partial, 0);
            for (int j = 0; j <= i; j++) {
                kernels.addCentred(dense[j], 0, (j < i ? 2 : 1) * covariance[i][j], partial, rows);
            }
            kernels.scaleCentred(dense[i], 0, partial, partial, rows);
            kernels.addCentred(partial, 0, 1, variances, rows);
        }
        int[] positions = new int[matrix.mostEntries()];
        double[] values = new double[positions.length];
        for (int row = 0; positions.length > 0 && row < rows; row++) {
            int count = matrix.entries(row, selection.positionOfSlot(), positions, values);
            for (int i = 0; i < count; i++) {
                double[] covariances = covariance[positions[i]];
                double cross = 0;
                for (int j = 0; j < dense.length; j++) {
                    cross += covariances[j] * dense[j][row];
                }
                for (int j = 0; j < i; j++) {
                    cross += covariances[positions[j]] * values[j];
                }
                variances[row] += values[i] * (2 * cross + covariances[positions[i]] * values[i]);
            }
        }
        return variances;
    }
}
