package dev.logit.application.objective;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Pass;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The lower triangle of {@code X' C X} among some slots, C being the rows' curvatures. Dense columns meet in a kernel;
 * levels and sparse entries are counted in where they occur, so a category costs the same however many levels it has.
 */
record GramPass(Point point, Selection selection) implements Pass<Block, GramPass.Result> {
    static final class Result implements Serializable {
        private final double[][] lower;
        private transient double @Nullable [][] scratch;

        private Result(int size) {
            lower = new double[size][];
            for (int i = 0; i < size; i++) {
                lower[i] = new double[i + 1];
            }
        }

        double get(int i, int j) {
            return i >= j ? lower[i][j] : lower[j][i];
        }

        private double[][] scratch(int columns, int rows) {
            if (scratch == null || scratch[0].length < rows) {
                scratch = new double[columns][rows];
            }
            return scratch;
        }
    }

    @Override
    public Result start() {
        return new Result(selection.size());
    }

    @Override
    public void add(Result result, Block block) {
        Point.Rows rows = point.evaluate(block);
        double[] curvatures = rows.curvatures();
        int curved = 0;
        for (double curvature : curvatures) {
            curved += curvature > 0 ? 1 : 0;
        }
        if (curved >= curvatures.length / 2) {
            add(result, rows.matrix(), curvatures);
        } else if (curved > 0) {
            int[] few = block.rowsWhere(row -> curvatures[row] > 0);
            add(
                    result,
                    new BlockMatrix(point.layout(), block.select(few), point.kernels()),
                    Vectors.select(curvatures, few));
        }
    }

    @Override
    public void merge(Result result, Result later) {
        for (int i = 0; i < selection.size(); i++) {
            Vectors.add(result.lower[i], 1, later.lower[i]);
        }
    }

    @Override
    public long resultSize() {
        // The scratch counts too: it is as large as a block.
        return (long) selection.size() * selection.size() / 2 + (1 << 16);
    }

    private void add(Result result, BlockMatrix matrix, double[] curvatures) {
        int dense = selection.denseSlots().length;
        double[] roots = Vectors.roots(curvatures);
        double[][] scaled = result.scratch(dense, roots.length);
        for (int position = 0; position < dense; position++) {
            matrix.scaleDense(selection.denseSlots()[position], roots, scaled[position]);
        }
        point.kernels().addGram(scaled, dense, roots.length, result.lower);
        if (selection.size() > dense) {
            addEntries(result.lower, matrix, curvatures, scaled);
        }
    }

    private void addEntries(double[][] lower, BlockMatrix matrix, double[] curvatures, double[][] scaled) {
        int[] positions = new int[matrix.mostEntries()];
        double[] values = new double[positions.length];
        double[] denseRow = new double[scaled.length];
        for (int row = 0; row < curvatures.length; row++) {
            if (curvatures[row] > 0) {
                denseRow[0] = curvatures[row];
                for (int position = 1; position < denseRow.length; position++) {
                    denseRow[position] = scaled[position][row] * scaled[0][row];
                }
                addRow(
                        lower,
                        denseRow,
                        positions,
                        values,
                        matrix.entries(row, selection.positionOfSlot(), positions, values));
            }
        }
    }

    private static void addRow(double[][] lower, double[] denseRow, int[] positions, double[] values, int count) {
        for (int i = 0; i < count; i++) {
            double[] target = lower[positions[i]];
            for (int position = 0; position < denseRow.length; position++) {
                target[position] += values[i] * denseRow[position];
            }
            double factor = values[i] * denseRow[0];
            for (int j = 0; j <= i; j++) {
                if (positions[j] < target.length) {
                    target[positions[j]] += factor * values[j];
                } else {
                    lower[positions[j]][positions[i]] += factor * values[j];
                }
            }
        }
    }
}
