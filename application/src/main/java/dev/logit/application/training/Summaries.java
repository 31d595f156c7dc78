package dev.logit.application.training;

import dev.logit.application.design.DesignTerm;
import dev.logit.application.encoding.EncodedTable;
import dev.logit.application.fitting.Fit;
import dev.logit.application.fitting.Setup;
import dev.logit.application.inference.Likelihoods;
import dev.logit.application.options.FitChoices;
import dev.logit.application.options.Recipe;
import dev.logit.application.options.ThresholdRule;
import dev.logit.application.report.Warnings;
import dev.logit.application.screening.Leaks;
import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers what each stage of training decided and found. */
final class Summaries {
    /** A fit this good is worth the pass that looks for a leak. */
    private static final double SUSPICIOUS_AUC = 0.995;

    private final Recipe recipe;
    private final EncodedTable table;
    private final Setup setup;
    private final Fit fit;

    Summaries(Recipe recipe, EncodedTable table, Setup setup, Fit fit) {
        this.recipe = recipe;
        this.table = table;
        this.setup = setup;
        this.fit = fit;
    }

    Summary summary(long skippedRows, Judgement judgement) {
        Metrics metrics = judgement.training().metrics();
        Assessment validation = judgement.validation();
        return new Summary(
                metrics.rows(),
                skippedRows,
                table.droppedRows(),
                leftOut(),
                notices(metrics),
                estimation(),
                fit.curvature() == null ? null : Likelihoods.of(table.schema(), setup, loss(metrics)),
                metrics,
                validation == null ? null : new Summary.Validation(judgement.method(), validation.metrics()));
    }

    /** The loss that was fitted: the metric itself, unless class weights set them apart. */
    private double loss(Metrics metrics) {
        return recipe.fit().balanced()
                ? setup.likelihood()
                        .lossAndGradient(
                                fit.coefficients(), new double[setup.design().size()])
                : metrics.get(Metric.LOG_LOSS).orElseThrow();
    }

    private List<LeftOut> leftOut() {
        Map<Integer, LeftOut> columns = new TreeMap<>(table.schema().leftOut());
        columns.putAll(setup.leftOut());
        List<LeftOut> leftOut = new ArrayList<>(columns.values());
        for (DesignTerm term : setup.collinear()) {
            leftOut.add(new LeftOut(term.name(), LeftOut.Reason.COLLINEAR));
        }
        return leftOut;
    }

    private List<String> notices(Metrics metrics) {
        List<String> notices = new ArrayList<>(table.notices());
        notices.addAll(setup.notices());
        if (metrics.get(Metric.AUC).orElse(0) > SUSPICIOUS_AUC) {
            List<String> leaks = Leaks.find(setup.design(), setup.likelihood().blocks());
            if (!leaks.isEmpty()) {
                notices.add(Warnings.leak(leaks));
            }
        }
        if (setup.design().size() == 1) {
            notices.add("No column gave a term, so the model is the base rate alone.");
        }
        if (recipe.threshold() instanceof ThresholdRule.Tuned rule) {
            notices.add("The threshold was chosen for " + rule.aim() + " on validation rows.");
        }
        return notices;
    }

    private Estimation estimation() {
        FitChoices choices = recipe.fit();
        String errors = switch (choices.errors()) {
            case MODEL -> "model";
            case ROBUST -> "robust";
            case CLUSTER -> "cluster:" + recipe.columns().cluster();
        };
        return new Estimation(
                fit.optimizer(),
                fit.converged(),
                fit.iterations(),
                setup.separation(),
                choices.firth()
                        ? "firth"
                        : choices.penalty().isNamed() ? choices.penalty().key() : "none",
                fit.lambda(),
                choices.l1Ratio(),
                fit.objective(),
                fit.curvature() == null ? null : errors);
    }
}
