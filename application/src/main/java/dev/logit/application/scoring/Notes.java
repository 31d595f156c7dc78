package dev.logit.application.scoring;

import dev.logit.domain.model.Feature;
import org.jspecify.annotations.Nullable;

/** What makes the scores of a batch's rows less sure. */
final class Notes {
    static final String UNEXPECTED_GAP = "unexpected gap in ";

    /** A row that is odd in every one of a thousand columns needs no longer a note than this. */
    private static final int LONGEST = 300;

    private final @Nullable String[] notes;

    Notes(int rows) {
        notes = new String[rows];
    }

    void add(int row, String what, Feature feature) {
        String earlier = notes[row];
        if (earlier == null) {
            notes[row] = what + feature.column();
        } else if (!earlier.endsWith("; ...")) {
            notes[row] = earlier + "; " + (earlier.length() > LONGEST ? "..." : what + feature.column());
        }
    }

    @Nullable
    String of(int row) {
        return notes[row];
    }
}
