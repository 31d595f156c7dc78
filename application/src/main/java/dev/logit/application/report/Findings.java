package dev.logit.application.report;

import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.model.Model;
import java.util.List;

/**
 * A model with the evidence about it, from training or from evaluation.
 *
 * @param source the table that was read, without credentials
 * @param skippedRows its rows without a label
 * @param assessment the least flattering one there is: of validation rows if training had any
 * @param notices decisions about this table beyond those in the model's summary
 * @param convergence the objective at each iteration of the final fit; empty after evaluation
 * @param path by falling lambda; empty unless lambda was chosen by cross-validation
 */
public record Findings(
        Model model,
        String source,
        long skippedRows,
        Basis basis,
        Assessment assessment,
        List<String> notices,
        List<Double> convergence,
        List<PathStep> path,
        Seconds seconds) {
    /** Which rows the assessment is of. */
    public enum Basis {
        TRAINING,
        VALIDATION,
        EVALUATION
    }

    /**
     * One strength of the penalty.
     *
     * @param logLoss out of fold
     * @param terms how many terms are not zero, averaged over the folds
     */
    public record PathStep(double lambda, double logLoss, double terms) {}

    /**
     * Wall-clock time.
     *
     * @param fit from the last row read until the coefficients are final; 0 in evaluation
     */
    public record Seconds(double read, double fit, double total) {}
}
