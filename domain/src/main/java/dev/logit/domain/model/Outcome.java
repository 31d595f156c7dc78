package dev.logit.domain.model;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the model predicts.
 *
 * @param positive the label that counts as 1, in its commonest spelling
 * @param negative the label that counts as 0; "not X" where several do
 * @param trials the column of trials, if the target counts successes; the labels are then 1 and 0
 */
public record Outcome(
        String target,
        String positive,
        String negative,
        @Nullable String trials) implements Serializable {
    /** The outcome of one label against several others. */
    public static Outcome againstTheRest(String target, String positive) {
        return new Outcome(target, positive, "not " + positive, null);
    }

    public boolean isAgainstTheRest() {
        return equals(againstTheRest(target, positive));
    }
}
