package dev.logit.adapters.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Holds the header back until there are rows, so that a job that fails early writes nothing. */
final class CsvWriter implements TableWriter {
    private final OutputStream output;
    private final List<Column> columns;
    private final byte delimiter;
    private final boolean raw;
    private boolean started;

    CsvWriter(OutputStream output, List<Column> columns, byte delimiter, boolean raw) {
        this.output = output;
        this.columns = List.copyOf(columns);
        this.delimiter = delimiter;
        this.raw = raw;
    }

    @Override
    public Chunk prepare(Batch batch) {
        int width = batch.width();
        int stored = batch.rows() == 0 || width == 0 ? 0 : batch.end(batch.rows() - 1, width - 1);
        CsvText text = new CsvText(delimiter, raw, stored + batch.rows() * (width + 32));
        Specials specials = new Specials(batch.bytes(), delimiter);
        for (int row = 0; row < batch.rows(); row++) {
            addRow(batch, row, specials, text);
        }
        return () -> {
            start();
            text.writeTo(output);
        };
    }

    @Override
    public void commit() throws IOException {
        start();
        output.flush();
    }

    @Override
    public void close() {
        // The stream is the caller's.
    }

    private static void addRow(Batch batch, int row, Specials specials, CsvText text) {
        int column = 0;
        while (column < batch.width()) {
            int next = batch.isText(row, column)
                    ? text.addPlainCells(batch, row, column, specials.nextFrom(batch.start(row, column)))
                    : column;
            if (next == column) {
                addCell(batch, row, next++, text);
            }
            column = next;
        }
        text.endRow();
    }

    private static void addCell(Batch batch, int row, int column, CsvText text) {
        switch (batch.kind(row, column)) {
            case TEXT -> text.addText(batch.bytes(), batch.start(row, column), batch.end(row, column));
            case INTEGER -> text.addInteger(batch.integer(row, column));
            case REAL -> text.addReal(batch.real(row, column));
            case NULL -> text.addEmpty();
        }
    }

    private void start() throws IOException {
        if (!started) {
            started = true;
            CsvText header = new CsvText(delimiter, raw, 0);
            for (Column column : columns) {
                byte[] name = column.name().getBytes(UTF_8);
                header.addText(name, 0, name.length);
            }
            header.endRow();
            header.writeTo(output);
        }
    }
}
