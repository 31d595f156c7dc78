package dev.logit.application.options;

import dev.logit.domain.error.LogitException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code logit predict} writes beside the scores.
 *
 * @param keep the input's columns to copy, or null for all of them
 * @param reasons how many source columns to name for each row
 */
public record ScoringOptions(@Nullable List<String> keep, int reasons) {
    public static final ScoringOptions STANDARD = new ScoringOptions(null, 0);

    public ScoringOptions {
        if (reasons < 0 || reasons > 1000) {
            throw LogitException.usage("--reasons takes a number from 0 to 1000.");
        }
    }
}
