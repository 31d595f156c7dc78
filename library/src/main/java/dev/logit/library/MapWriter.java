package dev.logit.library;

import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands rows to a program as maps. */
final class MapWriter implements TableWriter {
    private final List<Column> columns;
    private final Consumer<Map<String, @Nullable Object>> receiver;

    MapWriter(List<Column> columns, Consumer<Map<String, @Nullable Object>> receiver) {
        this.columns = columns;
        this.receiver = receiver;
    }

    @Override
    public Chunk prepare(Batch batch) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (int row = 0; row < batch.rows(); row++) {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            for (int column = 0; column < columns.size(); column++) {
                values.put(columns.get(column).name(), value(batch, row, column));
            }
            rows.add(values);
        }
        return () -> rows.forEach(receiver);
    }

    @Override
    public void commit() {
        // Each row was handed over when its chunk was written.
    }

    @Override
    public void close() {
        // Nothing is open.
    }

    private static @Nullable Object value(Batch batch, int row, int column) {
        return switch (batch.kind(row, column)) {
            case TEXT -> batch.text(row, column);
            case NULL -> null;
            case INTEGER -> batch.integer(row, column);
            case REAL -> batch.real(row, column);
        };
    }
}
