package dev.logit.adapters.jdbc.write;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.schema.Relations;
import dev.logit.adapters.jdbc.schema.ValueKind;
import dev.logit.adapters.jdbc.sql.Engine;
import dev.logit.adapters.jdbc.sql.TypedName;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names and types the new table's columns: as declared on the same engine, and otherwise so that no value is lost. */
final class NewColumns {
    private static final Pattern PLAIN_SQLITE_TYPE = Pattern.compile("(?i)(?!any$)[\\w ]*(\\([\\d, ]+\\))?");
    private static final int MOST_PORTABLE_DIGITS = 38;
    private static final long LARGEST_EXACT_INTEGER = 1L << 53;

    private static final int SAW_TEXT = 1;
    private static final int SAW_REAL = 2;
    private static final int SAW_INTEGER = 4;
    private static final int SAW_LARGE_INTEGER = 8;

    private final List<Column> columns;
    private final int[] seen;

    NewColumns(List<Column> columns) {
        this.columns = columns;
        this.seen = new int[columns.size()];
    }

    /** The kind that every cell is sure to have, or null where cells go their own ways, as SQLite's do. */
    static @Nullable ValueKind boundKind(Column column) {
        Column.SqlType type = column.declared();
        return type == null || Engine.named(type.engine()) == Engine.SQLITE ? null : ValueKind.of(type);
    }

    /** Notes what the cells of untyped columns hold. Called by many threads at once. */
    void observe(Batch batch) {
        for (int column = 0; column < seen.length; column++) {
            int kinds = 0;
            for (int row = 0; row < batch.rows(); row++) {
                kinds |= switch (batch.kind(row, column)) {
                    case NULL -> 0;
                    case TEXT -> SAW_TEXT;
                    case REAL -> SAW_REAL;
                    case INTEGER ->
                        Math.abs((double) batch.integer(row, column)) < LARGEST_EXACT_INTEGER
                                ? SAW_INTEGER
                                : SAW_LARGE_INTEGER;
                };
            }
            synchronized (seen) {
                seen[column] |= kinds;
            }
        }
    }

    /** What follows the table's name in CREATE TABLE. */
    String definition(Session session, Relations relations) throws SQLException {
        StringJoiner list =
                new StringJoiner(", ", "(", session.engine() == Engine.MARIADB ? ") CHARACTER SET utf8mb4" : ")");
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            Column.SqlType type = column.declared();
            boolean atHome =
                    type != null && type.engine().equals(session.engine().key());
            String name = column.name().isBlank() ? "column_" + (index + 1) : column.name();
            list.add(session.quote(relations.spell(new TypedName.Part(name, atHome))) + " "
                    + (type != null && atHome && canDeclare(session, type)
                            ? declaration(session.engine(), type)
                            : portable(index).in(session)));
        }
        return list.toString();
    }

    private static boolean canDeclare(Session session, Column.SqlType type) throws SQLException {
        return switch (session.engine()) {
            // An enum or an extension may be missing from another database, and a record cannot be stored.
            case POSTGRESQL ->
                !session.rows("SELECT 1 FROM pg_type WHERE oid = to_regtype(?) AND typtype <> 'p'", type.name())
                        .isEmpty();
            // H2 cannot read these back from their text.
            case H2 ->
                type.code() != Types.ARRAY
                        && type.code() != Types.NULL
                        && !type.name().matches("ROW.*|JAVA_OBJECT");
            case MARIADB, SQLITE, DUCKDB -> true;
            // Two unknown engines need not be the same one.
            case OTHER -> false;
        };
    }

    private static String declaration(Engine engine, Column.SqlType type) {
        return switch (engine) {
            // SQLite takes any text for a type. With none, it stores each value as it is given.
            case SQLITE -> PLAIN_SQLITE_TYPE.matcher(type.name()).matches() ? type.name() : "";
            // Older servers would put the current time in place of a TIMESTAMP's NULL.
            case MARIADB -> type.name() + " NULL";
            default -> type.name();
        };
    }

    private PortableType portable(int index) {
        Column column = columns.get(index);
        Column.SqlType type = column.declared();
        ValueKind kind = boundKind(column);
        if (type == null || kind == null) {
            return fromCells(index);
        }
        return switch (kind) {
            case INTEGER -> PortableType.of(Types.BIGINT);
            case FLOAT, DOUBLE -> PortableType.of(Types.DOUBLE);
            case DECIMAL -> decimal(type);
            case BOOLEAN -> PortableType.of(Types.BOOLEAN);
            case BINARY -> PortableType.of(Types.VARBINARY);
            case TEMPORAL -> {
                // A zone or nanoseconds would be lost in a plain TIMESTAMP.
                boolean richer = type.name().toLowerCase(Locale.ROOT).matches(".*(tz|zone|_ns).*");
                boolean plain =
                        type.code() == Types.DATE || (type.code() == Types.TIMESTAMP && !richer && type.scale() <= 6);
                yield PortableType.of(plain ? type.code() : Types.VARCHAR);
            }
            case TEXT, DOCUMENT -> PortableType.of(Types.VARCHAR);
        };
    }

    private static PortableType decimal(Column.SqlType type) {
        boolean bounded = type.name().matches("(?i)(decimal|numeric)\\(.*")
                && type.precision() <= MOST_PORTABLE_DIGITS
                && type.scale() >= 0
                && type.scale() <= Math.min(type.precision(), 30);
        return bounded
                ? new PortableType(Types.DECIMAL, type.precision(), type.scale())
                : PortableType.of(Types.VARCHAR);
    }

    private PortableType fromCells(int index) {
        int kinds;
        synchronized (seen) {
            kinds = seen[index];
        }
        if (kinds == 0) {
            return PortableType.of(
                    columns.get(index).storage() == Column.Storage.NUMBER ? Types.DOUBLE : Types.VARCHAR);
        }
        if ((kinds & (SAW_TEXT | SAW_REAL)) == 0) {
            return PortableType.of(Types.BIGINT);
        }
        return PortableType.of((kinds & (SAW_TEXT | SAW_LARGE_INTEGER)) == 0 ? Types.DOUBLE : Types.VARCHAR);
    }
}
