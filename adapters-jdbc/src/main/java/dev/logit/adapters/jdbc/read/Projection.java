package dev.logit.adapters.jdbc.read;

import static java.util.stream.Collectors.joining;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.schema.Relation;
import dev.logit.adapters.jdbc.schema.Selection;
import dev.logit.adapters.jdbc.schema.ValueKind;
import dev.logit.adapters.jdbc.sql.Engine;
import dev.logit.application.source.Column;
import java.sql.SQLException;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * The statement that fetches the wanted columns.
 *
 * @param positions where each wanted column is in the result, counting from 1
 */
record Projection(String sql, int[] positions, ValueKind[] kinds) {
    static Projection of(Session session, Selection selection, int[] wanted) throws SQLException {
        Engine engine = session.engine();
        Relation table = selection.table();
        boolean verbatim = table == null && !Selection.canNest(engine);
        int[] positions = new int[wanted.length];
        ValueKind[] kinds = new ValueKind[wanted.length];
        StringJoiner list = new StringJoiner(", ").setEmptyValue("1");
        for (int index = 0; index < wanted.length; index++) {
            int column = wanted[index];
            positions[index] = (verbatim ? column : index) + 1;
            kinds[index] = ValueKind.of(selection.type(column));
            // Qualified, since SQLite takes an unknown name in double quotes for a string.
            String name = "q."
                    + (table == null
                            ? alias(column)
                            : session.quote(selection.columns().get(column).name()));
            list.add(fetched(engine, name, kinds[index], selection.type(column)));
        }
        if (verbatim) {
            return new Projection(selection.sql(), positions, kinds);
        }
        String from = table == null ? subquery(selection) : selection.sql() + " q" + inStoredOrder(engine, table);
        return new Projection("SELECT " + list + " FROM " + from, positions, kinds);
    }

    /** Leaves it to the engine to spell what drivers would spell in ways that it cannot read back. */
    private static String fetched(Engine engine, String column, ValueKind kind, Column.SqlType type) {
        boolean spelled = kind == ValueKind.TEXT || kind == ValueKind.TEMPORAL || kind == ValueKind.DOCUMENT;
        return switch (engine) {
            case POSTGRESQL -> {
                if (kind == ValueKind.DECIMAL) {
                    yield column + "::numeric";
                }
                yield spelled ? column + "::text" : type.name().equals("\"oid\"") ? column + "::int8" : column;
            }
            case DUCKDB -> spelled || kind == ValueKind.DECIMAL ? "CAST(" + column + " AS VARCHAR)" : column;
            case MARIADB -> {
                if (kind == ValueKind.TEMPORAL) {
                    yield "CAST(" + column + " AS CHAR)";
                }
                yield kind == ValueKind.FLOAT ? column + " + 0e0" : column;
            }
            default -> column;
        };
    }

    /** An index that covers the wanted columns would otherwise give the rows in its own order. */
    private static String inStoredOrder(Engine engine, Relation table) {
        return switch (table.isTable() ? engine : Engine.OTHER) {
            case SQLITE -> " NOT INDEXED";
            case MARIADB, H2 -> " USE INDEX ()";
            default -> "";
        };
    }

    /** Columns are renamed, since a query's own names can repeat. */
    private static String subquery(Selection selection) {
        return IntStream.range(0, selection.columns().size())
                .mapToObj(Projection::alias)
                .collect(joining(", ", "(" + selection.sql() + "\n) q (", ")"));
    }

    private static String alias(int column) {
        return "c" + column;
    }
}
