package dev.logit.application.source;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A column as its source describes it.
 *
 * @param key whether it alone is the table's primary key
 * @param declared its SQL type, if it has one, so that a sink can keep it
 */
public record Column(
        String name, Storage storage, boolean key, @Nullable SqlType declared) implements Serializable {
    /** What the source knows about all the column's cells. */
    public enum Storage {
        /** Nothing: the cells decide. */
        ANY,
        /** Numbers; those given as text have a decimal point and no grouping. */
        NUMBER,
        /** Dates, times or intervals, given as text. */
        TEMPORAL,
        /** Binary data, arrays or documents, given as text. */
        OPAQUE
    }

    /**
     * A type as one database engine declares it.
     *
     * @param code a constant of {@code java.sql.Types}
     */
    public record SqlType(String engine, String name, int code, int precision, int scale) implements Serializable {}

    public static Column of(String name) {
        return of(name, Storage.ANY);
    }

    public static Column of(String name, Storage storage) {
        return new Column(name, storage, false, null);
    }
}
