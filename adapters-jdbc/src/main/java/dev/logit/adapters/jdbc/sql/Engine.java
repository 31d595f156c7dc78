package dev.logit.adapters.jdbc.sql;

import java.util.Locale;

/** The databases whose habits are known. Any other is treated as JDBC and standard SQL describe it. */
public enum Engine {
    POSTGRESQL,
    /** Also MySQL. */
    MARIADB,
    SQLITE,
    H2,
    DUCKDB,
    OTHER;

    /** The engine behind a URL's subprotocol or a driver's product name. */
    public static Engine named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "postgresql" -> POSTGRESQL;
            case "mariadb", "mysql" -> MARIADB;
            case "sqlite" -> SQLITE;
            case "h2" -> H2;
            case "duckdb" -> DUCKDB;
            default -> OTHER;
        };
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What encloses a name. MariaDB reads double quotes as a string. */
    public String quoteMark() {
        return this == MARIADB ? "`" : "\"";
    }

    public String quote(String name) {
        return enclose(name, quoteMark());
    }

    /** The text between two marks, each mark inside it being doubled. */
    public static String enclose(String text, String mark) {
        return mark + text.replace(mark, mark + mark) + mark;
    }
}
