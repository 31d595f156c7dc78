package dev.logit.domain.data;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * Sparse entries, row after row.
 *
 * @param starts where each row's entries start, and one more for the end
 */
public record SparseRows(int[] starts, int[] indexes, double[] values) implements Serializable {
    /** The values of some indexes, which must be rising, in every row. */
    public double[][] columns(int[] wanted) {
        double[][] columns = new double[wanted.length][starts.length - 1];
        for (int row = 0; row < starts.length - 1; row++) {
            for (int entry = starts[row]; entry < starts[row + 1]; entry++) {
                int column = Arrays.binarySearch(wanted, indexes[entry]);
                if (column >= 0) {
                    columns[column][row] += values[entry];
                }
            }
        }
        return columns;
    }

    SparseRows select(int[] rows) {
        int[] newStarts = new int[rows.length + 1];
        for (int i = 0; i < rows.length; i++) {
            newStarts[i + 1] = newStarts[i] + starts[rows[i] + 1] - starts[rows[i]];
        }
        int entries = newStarts[rows.length];
        SparseRows selected = new SparseRows(newStarts, new int[entries], new double[entries]);
        for (int i = 0; i < rows.length; i++) {
            int length = newStarts[i + 1] - newStarts[i];
            System.arraycopy(indexes, starts[rows[i]], selected.indexes, newStarts[i], length);
            System.arraycopy(values, starts[rows[i]], selected.values, newStarts[i], length);
        }
        return selected;
    }

    static SparseRows join(List<SparseRows> parts, int rows) {
        int entries = parts.stream().mapToInt(part -> part.indexes.length).sum();
        SparseRows joined = new SparseRows(new int[rows + 1], new int[entries], new double[entries]);
        int row = 0;
        for (SparseRows part : parts) {
            int first = joined.starts[row];
            System.arraycopy(part.indexes, 0, joined.indexes, first, part.indexes.length);
            System.arraycopy(part.values, 0, joined.values, first, part.values.length);
            for (int i = 1; i < part.starts.length; i++) {
                joined.starts[++row] = first + part.starts[i];
            }
        }
        return joined;
    }
}
