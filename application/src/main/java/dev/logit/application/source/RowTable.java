package dev.logit.application.source;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table over plain rows of Java values, read in one split: the short way to write a source. */
public final class RowTable implements Table {
    private final String name;
    private final List<Column> columns;
    private final Stream<? extends List<? extends @Nullable Object>> rows;

    /**
     * Creates a table that closes the stream with itself.
     *
     * @param rows each with a value for every column, as {@link RowWriter#value} takes them
     */
    public RowTable(String name, List<String> columns, Stream<? extends List<? extends @Nullable Object>> rows) {
        this.name = name;
        this.columns = columns.stream().map(Column::of).toList();
        this.rows = rows;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public Iterator<Split> splits(int[] wanted) {
        return List.<Split>of(writer -> read(wanted, writer)).iterator();
    }

    @Override
    public void close() {
        rows.close();
    }

    private void read(int[] wanted, RowWriter writer) {
        long position = 0;
        for (Iterator<? extends List<? extends @Nullable Object>> each = rows.iterator(); each.hasNext(); ) {
            List<? extends @Nullable Object> row = each.next();
            position++;
            if (row.size() != columns.size()) {
                throw LogitException.data("%s row %s has %s for %s."
                        .formatted(
                                name,
                                position,
                                Wording.count(row.size(), "value"),
                                Wording.count(columns.size(), "column")));
            }
            for (int column : wanted) {
                writer.value(row.get(column));
            }
            writer.endRow(position);
        }
    }
}
