package dev.logit.application.objective;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Pass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Copies the entries of some slots, each times the root of its row's curvature. */
record EntriesPass(Point point, Selection selection) implements Pass<Block, EntriesPass.Result> {
    /**
     * One block's entries, row after row, without the intercept's.
     *
     * @param roots the root of each row's curvature
     */
    record Piece(double[] roots, int[] ends, int[] positions, double[] values) implements Serializable {}

    record Result(List<Piece> pieces) implements Serializable {}

    @Override
    public Result start() {
        return new Result(new ArrayList<>());
    }

    @Override
    public void add(Result result, Block block) {
        Point.Rows rows = point.evaluate(block);
        double[] roots = Vectors.roots(rows.curvatures());
        double[][] dense = new double[selection.denseSlots().length][roots.length];
        for (int position = 1; position < dense.length; position++) {
            rows.matrix().scaleDense(selection.denseSlots()[position], roots, dense[position]);
        }
        int[] rowPositions = new int[rows.matrix().mostEntries()];
        double[] rowValues = new double[rowPositions.length];
        int most = roots.length * (dense.length - 1 + block.codes().length)
                + (block.sparse() == null ? 0 : block.sparse().indexes().length);
        Piece piece = new Piece(roots, new int[roots.length], new int[most], new double[most]);
        int used = 0;
        for (int row = 0; row < roots.length; row++) {
            if (roots[row] > 0) {
                for (int position = 1; position < dense.length; position++) {
                    piece.positions()[used] = position;
                    piece.values()[used++] = dense[position][row];
                }
                int count = rows.matrix().entries(row, selection.positionOfSlot(), rowPositions, rowValues);
                for (int entry = 0; entry < count; entry++) {
                    piece.positions()[used] = rowPositions[entry];
                    piece.values()[used++] = rowValues[entry] * roots[row];
                }
            }
            piece.ends()[row] = used;
        }
        result.pieces().add(piece);
    }

    @Override
    public void merge(Result result, Result later) {
        result.pieces().addAll(later.pieces());
    }
}
