package dev.logit.application.source;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** An open table, whose rows are read once. */
public interface Table extends AutoCloseable {
    /** What to call it in messages and in the model file. Never holds credentials. */
    String name();

    List<Column> columns();

    /**
     * Starts reading. The iterator is advanced by one thread at a time, and its splits are then read side by side. How
     * rows are split must not depend on threads or timing, since the splits fix the order of sums.
     *
     * @param wanted the rising positions of the columns that each row must give, and no others; may be empty
     */
    Iterator<Split> splits(int[] wanted) throws IOException;

    /** Whether rows also carry indexed entries. The first column is then the default target. */
    default boolean isSparse() {
        return false;
    }

    /** What the way of storing says about a text such as 1,234. */
    default DecimalHint decimalHint() {
        return DecimalHint.USUALLY_POINT;
    }

    /** What the source decided for the user, as sentences. Asked after reading. */
    default List<String> notices() {
        return List.of();
    }

    @Override
    void close() throws IOException;
}
