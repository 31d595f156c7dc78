package dev.logit.application.intake;

import static java.util.Objects.requireNonNull;

import dev.logit.domain.data.SparseRows;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A batch as it is kept until the whole table has been seen.
 *
 * @param positions the rows' lines, if a later check may have to name one
 */
public record RawBlock(
        long ordinal,
        int rows,
        RawColumn[] columns,
        @Nullable SparseRows sparse,
        String place,
        long @Nullable [] positions)
        implements Serializable {
    /** Where a row came from, such as "loans.csv line 812". */
    public String locate(int row) {
        return place + " " + requireNonNull(positions)[row];
    }

    public long cells() {
        return (long) rows * columns.length + (sparse == null ? 0 : sparse.indexes().length);
    }
}
