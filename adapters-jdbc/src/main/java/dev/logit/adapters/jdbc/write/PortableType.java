package dev.logit.adapters.jdbc.write;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.sql.Engine;
import java.sql.SQLException;
import java.sql.Types;

/**
 * A type that every engine has under some name.
 *
 * @param code a constant of {@link Types}
 */
record PortableType(int code, int precision, int scale) {
    private static final int LONGEST_PORTABLE_VALUE = 4000;

    static PortableType of(int code) {
        return new PortableType(code, 0, 0);
    }

    String in(Session session) throws SQLException {
        Engine engine = session.engine();
        return switch (code) {
            case Types.BIGINT -> engine == Engine.SQLITE ? "INTEGER" : "BIGINT";
            case Types.DOUBLE -> engine == Engine.SQLITE ? "REAL" : "DOUBLE PRECISION";
            // SQLite would round a longer decimal to a double.
            case Types.DECIMAL ->
                engine == Engine.SQLITE && precision > 15 ? "TEXT" : "DECIMAL(" + precision + "," + scale + ")";
            case Types.BOOLEAN -> "BOOLEAN";
            case Types.DATE -> "DATE";
            case Types.TIMESTAMP -> engine == Engine.MARIADB ? "DATETIME(6)" : "TIMESTAMP";
            case Types.VARBINARY ->
                switch (engine) {
                    case POSTGRESQL -> "bytea";
                    case MARIADB -> "LONGBLOB";
                    case H2 -> "VARBINARY";
                    case SQLITE, DUCKDB, OTHER -> "BLOB";
                };
            default ->
                switch (engine) {
                    case POSTGRESQL, SQLITE -> "TEXT";
                    case MARIADB -> "LONGTEXT";
                    case H2, DUCKDB -> "VARCHAR";
                    case OTHER -> "VARCHAR(" + LONGEST_PORTABLE_VALUE + ")";
                };
        };
    }
}
