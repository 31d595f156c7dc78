package dev.logit.application.options;

import dev.logit.domain.error.LogitException;
import java.util.Map;

/**
 * Training options that do not contradict each other.
 *
 * @param holdout the share of rows that is set aside, or 0
 * @param folds the number of folds, or 0 if nothing needs them
 * @param given the options as the user gave them, for the model's provenance
 */
public record Recipe(
        ColumnChoices columns,
        FitChoices fit,
        double holdout,
        int folds,
        ThresholdRule threshold,
        Map<String, String> given) {
    public Recipe {
        refuse(
                fit.firth() && fit.penalty().isNamed(),
                "--firth is a penalty of its own, so it cannot go with --penalty.");
        refuse(
                fit.errors() != FitChoices.Errors.MODEL && fit.penalty().isNamed(),
                "A fit with a named penalty has no standard errors. Drop --errors or --penalty.");
        refuse(
                fit.errors() != FitChoices.Errors.MODEL && fit.firth(),
                "--firth takes its errors from the Fisher information. Drop --errors or --firth.");
        refuse(
                given.containsKey("lambda") && !fit.penalty().isNamed(),
                "--lambda is the strength of a penalty. Add --penalty l2, l1 or elastic-net.");
        refuse(
                given.containsKey("l1-ratio") && fit.penalty() != FitChoices.PenaltyKind.ELASTIC_NET,
                "--l1-ratio needs --penalty elastic-net.");
        refuse(
                columns.trials() != null && columns.positive() != null,
                "With --trials the target counts successes, so it has no --positive label.");
        refuse(
                columns.group() != null && holdout == 0 && folds == 0,
                "--group keeps rows together in validation. Add --cv or --holdout.");
    }

    private static void refuse(boolean contradictory, String message) {
        if (contradictory) {
            throw LogitException.usage(message);
        }
    }
}
