package dev.logit.adapters.jdbc.write;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.schema.ValueKind;
import dev.logit.adapters.jdbc.sql.Engine;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.postgresql.PGConnection;

/** Loads PostgreSQL and DuckDB with COPY. The format is CSV, so that the engine itself reads each of its types. */
final class CopyLoader implements Loader {
    private static final int BUFFER = 1 << 16;
    private static final int DEFAULT_DUCKDB_LINE = 2 << 20;

    private final Engine engine;
    private final boolean[] escapesEachByte;
    private final AtomicInteger longestLine = new AtomicInteger(DEFAULT_DUCKDB_LINE);

    CopyLoader(Engine engine, List<Column> columns) {
        this.engine = engine;
        this.escapesEachByte = new boolean[columns.size()];
        for (int column = 0; column < columns.size(); column++) {
            escapesEachByte[column] =
                    engine == Engine.DUCKDB && NewColumns.boundKind(columns.get(column)) == ValueKind.BINARY;
        }
    }

    @Override
    public byte[] encode(Batch batch) {
        Bytes csv = new Bytes();
        for (int row = 0; row < batch.rows(); row++) {
            for (int column = 0; column < batch.width(); column++) {
                switch (batch.kind(row, column)) {
                    case INTEGER -> csv.addAscii(Long.toString(batch.integer(row, column)));
                    case REAL -> csv.addAscii(Double.toString(batch.real(row, column)));
                    case TEXT -> addText(batch, row, column, csv);
                    case NULL -> {
                        // NULL is nothing, and the empty text is a pair of quotes.
                    }
                }
                csv.add(column + 1 < batch.width() ? ',' : '\n');
            }
        }
        byte[] encoded = csv.toArray();
        longestLine.accumulateAndGet(encoded.length, Math::max);
        return encoded;
    }

    @Override
    public void load(Session session, String table, Path file) throws SQLException, IOException {
        if (engine == Engine.DUCKDB) {
            session.execute(("COPY %s FROM %s (FORMAT csv, AUTO_DETECT false, HEADER false, DELIMITER ',', QUOTE '\"',"
                            + " ESCAPE '\"', NEW_LINE '\\n', ALLOW_QUOTED_NULLS false, MAX_LINE_SIZE %s)")
                    .formatted(table, Engine.enclose(file.toString(), "'"), longestLine.get() + 1));
        } else {
            Postgresql.copy(session, table, file);
        }
    }

    private void addText(Batch batch, int row, int column, Bytes csv) {
        byte[] text = batch.bytes();
        int start = batch.start(row, column);
        int end = batch.end(row, column);
        csv.add('"');
        if (escapesEachByte[column]) {
            for (int at = start + ValueKind.BINARY_PREFIX.length(); at < end; at += 2) {
                csv.addAscii(ValueKind.BINARY_PREFIX);
                csv.add(text, at, at + 2);
            }
        } else {
            for (int at = start; at < end; at++) {
                if (text[at] == '"') {
                    csv.add('"');
                }
                csv.add(text[at]);
            }
        }
        csv.add('"');
    }

    /** Apart, so that loading DuckDB needs no class of PostgreSQL's driver. */
    private static final class Postgresql {
        static void copy(Session session, String table, Path file) throws SQLException, IOException {
            try (InputStream rows = Files.newInputStream(file)) {
                session.connection()
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn("COPY " + table + " FROM STDIN (FORMAT csv)", rows, BUFFER);
            }
        }
    }
}
