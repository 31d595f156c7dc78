package dev.logit.application.intake;

import dev.logit.domain.cell.Words;

/** What a cell is by itself, before its column is known. */
public enum Sort {
    NUMBER,
    BLANK,
    GAP_MARKER,
    TRUE,
    FALSE,
    INFINITY,
    WORD;

    /** The sort of a cell that is not a usable number. */
    public static Sort ofOther(String cell, Words words) {
        return switch (words.meaning(cell)) {
            case BLANK -> BLANK;
            case GAP_MARKER -> GAP_MARKER;
            case TRUE -> TRUE;
            case FALSE -> FALSE;
            case INFINITY -> INFINITY;
            case OTHER -> WORD;
        };
    }

    public boolean isGapAmongNumbers() {
        return this == BLANK || this == GAP_MARKER;
    }
}
