package dev.logit.application.intake;

import dev.logit.application.source.Batch;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.Wording;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * The first cell of some sort, kept for a message.
 *
 * @param ordinal that of its batch
 * @param where such as "loans.csv line 812"
 */
public record Sighting(long ordinal, String where, String text) implements Serializable {
    public static Sighting of(Batch batch, long ordinal, int row, int column) {
        return new Sighting(ordinal, batch.locate(row), Words.trim(batch.text(row, column)));
    }

    static @Nullable Sighting earlier(@Nullable Sighting one, @Nullable Sighting other) {
        return one == null || (other != null && other.ordinal < one.ordinal) ? other : one;
    }

    /** Whether a cell of this batch would come before one that is known. */
    static boolean precedes(long ordinal, @Nullable Sighting known) {
        return known == null || ordinal < known.ordinal;
    }

    /** The start of a message: "loans.csv line 812: 'ask' in column income". */
    public String in(String column) {
        return where + ": " + Wording.quote(text) + " in column " + column;
    }
}
