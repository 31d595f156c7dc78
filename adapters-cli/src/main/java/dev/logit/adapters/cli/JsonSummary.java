package dev.logit.adapters.cli;

import dev.logit.application.report.Findings;
import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Provenance;
import dev.logit.domain.model.Summary;
import dev.logit.domain.model.Term;
import java.util.List;
import java.util.TreeMap;

/** What {@code --json} prints of a model and of findings. */
final class JsonSummary {
    static final Flag FLAG = Flag.toggle("--json", "Print JSON instead of text.");

    private final Json json;

    JsonSummary(Json json) {
        this.json = json;
    }

    void ofModel(Model model) {
        model(model, model.summary().notices());
        json.finish();
    }

    void ofFindings(Findings findings) {
        if (findings.basis() == Findings.Basis.EVALUATION) {
            evaluation(findings);
        } else {
            training(findings);
        }
        finish(findings.seconds());
    }

    private void training(Findings findings) {
        model(findings.model(), TextSummary.notices(findings));
        json.objects(
                "path",
                findings.path(),
                step -> json.number("lambda", step.lambda())
                        .number("log_loss", step.logLoss())
                        .number("terms", step.terms()));
    }

    private void evaluation(Findings findings) {
        Metrics metrics = findings.assessment().metrics();
        outcome(findings.source(), findings.model());
        json.count("rows", metrics.rows())
                .count("skipped_rows", findings.skippedRows())
                .texts("notices", findings.notices())
                .object("metrics", metrics, this::metrics);
    }

    private void model(Model model, List<String> notices) {
        Summary summary = model.summary();
        outcome(model.provenance().source(), model);
        json.count("rows", summary.rows())
                .count("skipped_rows", summary.skippedRows())
                .count("dropped_rows", summary.droppedRows());
        estimation(summary.estimation());
        json.objects("terms", model.terms(), this::term)
                .objects(
                        "left_out",
                        summary.leftOut(),
                        each -> json.put("name", each.name())
                                .put("reason", each.reason().key()))
                .texts("notices", notices)
                .object("likelihood", summary.likelihood(), this::likelihood)
                .object("metrics", summary.metrics(), this::metrics)
                .object("validation", summary.validation(), this::validation)
                .object("provenance", model.provenance(), this::provenance);
    }

    private void outcome(String source, Model model) {
        json.put("source", source)
                .put("target", model.outcome().target())
                .put("positive", model.outcome().positive())
                .put("negative", model.outcome().negative())
                .put("trials", model.outcome().trials())
                .put("offset", model.offset())
                .number("threshold", model.threshold());
    }

    private void estimation(Estimation estimation) {
        json.put("optimizer", estimation.optimizer())
                .put("converged", estimation.converged())
                .count("iterations", estimation.iterations())
                .put("separation", estimation.separation().key())
                .put("penalty", estimation.penalty())
                .number("lambda", estimation.lambda())
                .number("l1_ratio", estimation.l1Ratio())
                .number("objective", estimation.objective())
                .put("errors", estimation.errors());
    }

    private void term(Term term) {
        Estimate estimate = term.estimate();
        json.put("name", term.name())
                .number("coefficient", estimate.coefficient())
                .number("odds_ratio", estimate.oddsRatio())
                .number("std_error", estimate.stdError())
                .number("p_value", estimate.pValue())
                .number("ci_low", estimate.ciLow())
                .number("ci_high", estimate.ciHigh())
                .put("held", estimate.held());
    }

    private void likelihood(Summary.Likelihood likelihood) {
        json.number("deviance", likelihood.deviance())
                .number("null_deviance", likelihood.nullDeviance())
                .number("aic", likelihood.aic())
                .number("bic", likelihood.bic())
                .number("mcfadden_r2", likelihood.mcFaddenR2())
                .count("degrees_of_freedom", likelihood.freedom())
                .number("p_value", likelihood.pValue());
    }

    private void validation(Summary.Validation validation) {
        json.put("method", validation.method());
        metrics(validation.metrics());
    }

    private void metrics(Metrics metrics) {
        json.count("rows", metrics.rows());
        for (Metric metric : Metric.values()) {
            json.number(metric.key(), metrics.values().get(metric));
        }
        json.object(
                        "undefined",
                        new TreeMap<>(metrics.undefined()),
                        reasons -> reasons.forEach((metric, reason) -> json.put(metric.key(), reason)))
                .object("confusion", metrics.confusion(), this::confusion)
                .objects("deciles", metrics.deciles(), this::decile);
    }

    private void confusion(Confusion confusion) {
        json.number("true_positives", confusion.truePositives())
                .number("false_positives", confusion.falsePositives())
                .number("false_negatives", confusion.falseNegatives())
                .number("true_negatives", confusion.trueNegatives());
    }

    private void decile(Metrics.Decile decile) {
        json.number("weight", decile.weight())
                .number("predicted", decile.predicted())
                .number("observed", decile.observed())
                .number("lift", decile.lift());
    }

    private void provenance(Provenance provenance) {
        json.put("version", provenance.productVersion())
                .count("rows", provenance.rows())
                .put("kernels", provenance.kernels())
                .object("options", provenance.options(), options -> options.forEach(json::put));
    }

    private void finish(Findings.Seconds seconds) {
        json.object(
                        "seconds",
                        seconds,
                        each -> json.number("read", each.read())
                                .number("fit", each.fit())
                                .number("total", each.total()))
                .finish();
    }
}
