package dev.logit.adapters.jdbc.schema;

import dev.logit.adapters.jdbc.sql.Engine;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Objects;

/** Rebuilds from a result's metadata how a column's type would be written in CREATE TABLE. */
final class Declarations {
    private static final int LONGEST_POSTGRESQL_TEXT = 10_485_760;

    private Declarations() {}

    static String of(Engine engine, ResultSetMetaData metadata, int column) throws SQLException {
        String name = Objects.requireNonNullElse(metadata.getColumnTypeName(column), "");
        int precision = metadata.getPrecision(column);
        int scale = metadata.getScale(column);
        return switch (engine) {
            case POSTGRESQL -> postgresql(name, precision, scale);
            case MARIADB -> mariadb(name, metadata.getColumnType(column), precision, scale);
            // The driver says NUMERIC where there is no type, and that type would turn the text 007 into 7.
            case SQLITE -> name.equals("NUMERIC") ? "" : name;
            case DUCKDB -> name;
            case H2, OTHER -> standard(name, metadata.getColumnType(column), precision, scale);
        };
    }

    private static String postgresql(String name, int precision, int scale) {
        return switch (name) {
            // The driver's names for an integer that has a sequence.
            case "smallserial" -> "int2";
            case "serial" -> "int4";
            case "bigserial" -> "int8";
            // A negative scale arrives as a number past 1000.
            case "numeric" -> precision > 0 && scale <= 1000 ? name + "(" + precision + "," + scale + ")" : name;
            case "varchar", "bpchar", "varbit" ->
                precision > 0 && precision <= LONGEST_POSTGRESQL_TEXT ? name + "(" + precision + ")" : name;
            case "bit" -> precision > 0 ? "bit(" + precision + ")" : "varbit";
            case "time", "timetz", "timestamp", "timestamptz" -> scale < 6 ? name + "(" + scale + ")" : name;
            // The driver has already quoted a type that needs its schema.
            default -> name.matches("\"[^\"]+\"\\.\"[^\"]+\"") ? name : Engine.POSTGRESQL.quote(name);
        };
    }

    private static String mariadb(String name, int code, int precision, int scale) {
        if (name.equals("BIT")) {
            return "BIT(" + precision + ")";
        }
        if (name.equalsIgnoreCase("JSON") || name.equalsIgnoreCase("UUID")) {
            return name;
        }
        return switch (code) {
            case Types.BOOLEAN, Types.BIT -> "TINYINT";
            case Types.DECIMAL -> "DECIMAL(" + Math.min(precision, 65) + "," + scale + ")";
            case Types.TIME, Types.TIMESTAMP -> name + "(" + Math.min(scale, 6) + ")";
            // The width of an expression is a guess, and many wide ones would not fit a row.
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NULL ->
                precision > 0 && precision <= 255 ? "VARCHAR(" + precision + ")" : "LONGTEXT";
            case Types.BINARY, Types.VARBINARY -> "LONGBLOB";
            default -> name;
        };
    }

    private static String standard(String name, int code, int precision, int scale) {
        if (name.contains("(") || name.matches("UUID|DECFLOAT")) {
            return name;
        }
        return switch (code) {
            case Types.NUMERIC, Types.DECIMAL -> precision > 0 ? name + "(" + precision + "," + scale + ")" : name;
            case Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR, Types.BINARY, Types.VARBINARY ->
                precision > 0 ? name + "(" + precision + ")" : name;
            case Types.TIME, Types.TIMESTAMP, Types.TIME_WITH_TIMEZONE, Types.TIMESTAMP_WITH_TIMEZONE ->
                name.replaceFirst("^TIME(STAMP)?\\b", "$0(" + scale + ")");
            // Without these, H2 allows two digits and six decimals.
            default -> name.startsWith("INTERVAL ") ? interval(name, precision, scale) : name;
        };
    }

    private static String interval(String name, int precision, int scale) {
        if (name.equals("INTERVAL SECOND")) {
            return name + "(" + precision + "," + scale + ")";
        }
        return name.replaceFirst("^INTERVAL \\w+", "$0(" + precision + ")")
                + (name.endsWith("SECOND") ? "(" + scale + ")" : "");
    }
}
