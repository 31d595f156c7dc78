package dev.logit.library;

import dev.logit.application.source.Column;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table in memory, as an array or list for each column. Immutable, but the arrays are not copied, so they must not
 * change while a job reads them. NaN and null are gaps.
 */
public final class Columns {
    private static final Columns NONE = new Columns(List.of(), 0);
    /** Enough to keep a thread busy, and the same on every machine, since splits fix the order of sums. */
    private static final int SPLIT_ROWS = 1 << 14;

    private final List<Named> columns;
    private final int rows;

    /** Gives one column's cell in a row. */
    @FunctionalInterface
    private interface Cells {
        void write(int row, RowWriter writer);
    }

    private record Named(String name, Cells cells) {}

    private Columns(List<Named> columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** No columns yet. */
    public static Columns empty() {
        return NONE;
    }

    public Columns with(String name, double[] values) {
        return with(name, values.length, (row, writer) -> writer.real(values[row]));
    }

    public Columns with(String name, int[] values) {
        return with(name, values.length, (row, writer) -> writer.integer(values[row]));
    }

    public Columns with(String name, long[] values) {
        return with(name, values.length, (row, writer) -> writer.integer(values[row]));
    }

    public Columns with(String name, boolean[] values) {
        return with(name, values.length, (row, writer) -> writer.text(Boolean.toString(values[row])));
    }

    /** Adds a column of texts, boxed numbers, enums or whatever else is read by its text. */
    public Columns with(String name, @Nullable Object[] values) {
        return with(name, values.length, (row, writer) -> writer.value(values[row]));
    }

    public Columns with(String name, List<?> values) {
        return with(name, values.toArray());
    }

    private Columns with(String name, int length, Cells cells) {
        if (!columns.isEmpty() && length != rows) {
            throw LogitException.usage("The column %s has %s, but those before it have %s."
                    .formatted(Wording.quote(name), Wording.count(length, "value"), Wording.number(rows)));
        }
        List<Named> more = new ArrayList<>(columns);
        more.add(new Named(name, cells));
        return new Columns(more, length);
    }

    static Columns ofRows(List<String> names, double[][] matrix) {
        for (int row = 0; row < matrix.length; row++) {
            if (matrix[row].length != names.size()) {
                throw LogitException.usage("The array at index %s has %s for %s."
                        .formatted(
                                row, Wording.count(matrix[row].length, "value"), Wording.count(names.size(), "name")));
            }
        }
        List<Named> columns = new ArrayList<>();
        for (String name : names) {
            int column = columns.size();
            columns.add(new Named(name, (row, writer) -> writer.real(matrix[row][column])));
        }
        return new Columns(columns, matrix.length);
    }

    Table asTable(String name) {
        Set<String> names = new HashSet<>();
        for (Named column : columns) {
            if (!names.add(column.name())) {
                throw LogitException.usage("Two columns are named " + Wording.quote(column.name()) + ". Rename one.");
            }
        }
        return new ArrayTable(name);
    }

    private final class ArrayTable implements Table {
        private final String name;
        private final List<Column> header =
                columns.stream().map(column -> Column.of(column.name())).toList();

        ArrayTable(String name) {
            this.name = name;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public List<Column> columns() {
            return header;
        }

        @Override
        public Iterator<Split> splits(int[] wanted) {
            Cells[] cells = Arrays.stream(wanted)
                    .mapToObj(column -> columns.get(column).cells())
                    .toArray(Cells[]::new);
            return IntStream.range(0, -Math.floorDiv(-rows, SPLIT_ROWS))
                    .<Split>mapToObj(split -> writer -> read(split * SPLIT_ROWS, cells, writer))
                    .iterator();
        }

        @Override
        public void close() {
            // The arrays belong to the caller.
        }

        private void read(int first, Cells[] cells, RowWriter writer) {
            int end = first + Math.min(SPLIT_ROWS, rows - first);
            for (int row = first; row < end; row++) {
                for (Cells column : cells) {
                    column.write(row, writer);
                }
                writer.endRow(row + 1L);
            }
        }
    }
}
