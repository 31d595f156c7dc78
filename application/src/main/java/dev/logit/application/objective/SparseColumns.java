package dev.logit.application.objective;

import dev.logit.application.design.Design;
import dev.logit.domain.optimize.ColumnAccess;
import java.util.List;

/**
 * Column access over a copy of the entries. Centring a sparse column would fill it, so the step's effect on a row is
 * kept in two parts: what the stored entries add, by row, and what centring and the intercept add to all rows alike.
 */
final class SparseColumns implements ColumnAccess {
    private final int[] columnOfTerm;
    private final double[] shifts;
    private final double[] scales;
    private final int[] starts;
    private final int[] rows;
    private final double[] values;
    private final double[] sums;
    private final double[] squares;
    private final double[] effects;
    private final double totalWeight;
    private double totalCurvature;
    private double commonEffect;
    private double effectSum;

    SparseColumns(Design design, int[] terms, Selection selection, List<EntriesPass.Piece> pieces, double totalWeight) {
        this.totalWeight = totalWeight;
        columnOfTerm = new int[terms.length];
        shifts = new double[terms.length];
        scales = new double[terms.length];
        for (int index = 0; index < terms.length; index++) {
            columnOfTerm[index] = selection.positionOf(design, terms[index]);
            // The intercept is an empty column, shifted to 1.
            shifts[index] = terms[index] == 0 ? -1 : design.shift(terms[index]);
            scales[index] = design.scale(terms[index]);
        }
        starts = countEntries(pieces, selection.size());
        rows = new int[starts[selection.size()]];
        values = new double[rows.length];
        sums = new double[selection.size()];
        squares = new double[selection.size()];
        int[] next = starts.clone();
        int firstRow = 0;
        for (EntriesPass.Piece piece : pieces) {
            transpose(piece, firstRow, next);
            firstRow = Math.addExact(firstRow, piece.ends().length);
        }
        effects = new double[firstRow];
    }

    @Override
    public double curvature(int position) {
        int column = columnOfTerm[position];
        double shift = shifts[position];
        double centred = squares[column] - shift * (2 * sums[column] - shift * totalCurvature);
        return Math.max(0, centred) * scales[position] * scales[position] / totalWeight;
    }

    @Override
    public double product(int position) {
        int column = columnOfTerm[position];
        double sum = commonEffect * sums[column] - shifts[position] * (effectSum + commonEffect * totalCurvature);
        for (int entry = starts[column]; entry < starts[column + 1]; entry++) {
            sum += values[entry] * effects[rows[entry]];
        }
        return sum * scales[position] / totalWeight;
    }

    @Override
    public void move(int position, double distance) {
        int column = columnOfTerm[position];
        double step = distance * scales[position];
        for (int entry = starts[column]; entry < starts[column + 1]; entry++) {
            effects[rows[entry]] += step * values[entry];
        }
        effectSum += step * sums[column];
        commonEffect -= step * shifts[position];
    }

    private static int[] countEntries(List<EntriesPass.Piece> pieces, int columns) {
        int[] starts = new int[columns + 1];
        for (EntriesPass.Piece piece : pieces) {
            int entries = piece.ends().length == 0 ? 0 : piece.ends()[piece.ends().length - 1];
            for (int entry = 0; entry < entries; entry++) {
                starts[piece.positions()[entry] + 1]++;
            }
        }
        for (int column = 0; column < columns; column++) {
            starts[column + 1] = Math.addExact(starts[column + 1], starts[column]);
        }
        return starts;
    }

    private void transpose(EntriesPass.Piece piece, int firstRow, int[] next) {
        int entry = 0;
        for (int row = 0; row < piece.ends().length; row++) {
            double root = piece.roots()[row];
            totalCurvature += root * root;
            for (; entry < piece.ends()[row]; entry++) {
                int column = piece.positions()[entry];
                double value = piece.values()[entry];
                rows[next[column]] = firstRow + row;
                values[next[column]++] = value;
                sums[column] += value * root;
                squares[column] += value * value;
            }
        }
    }
}
