package dev.logit.plugins.json;

import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Summary;
import dev.logit.domain.model.Summary.Likelihood;
import dev.logit.domain.model.Summary.Validation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The summary in the model file, in both directions. */
final class SummaryJson {
    private SummaryJson() {}

    static void write(Summary summary, JsonOutput json) {
        json.open("summary")
                .count("rows", summary.rows())
                .count("skipped_rows", summary.skippedRows())
                .count("dropped_rows", summary.droppedRows())
                .openList("left_out");
        for (LeftOut leftOut : summary.leftOut()) {
            json.open().onOneLine().text("name", leftOut.name());
            json.text("reason", leftOut.reason().key()).end();
        }
        json.endList();
        json.texts("notices", summary.notices());
        writeEstimation(summary.estimation(), json);
        writeLikelihood(summary.likelihood(), json);
        MetricsJson.write(summary.metrics(), json);
        writeValidation(summary.validation(), json);
        json.end();
    }

    static Summary read(Fields json) {
        List<LeftOut> leftOut = new ArrayList<>();
        for (Fields each : json.list("left_out", Fields.class)) {
            leftOut.add(each.finish(
                    new LeftOut(each.text("name"), each.constant(each.text("reason"), LeftOut.Reason.class))));
        }
        return json.finish(new Summary(
                json.count("rows"),
                json.count("skipped_rows"),
                json.count("dropped_rows"),
                leftOut,
                json.list("notices", String.class),
                readEstimation(json.object("estimation")),
                json.takeNull("likelihood") ? null : readLikelihood(json.object("likelihood")),
                MetricsJson.read(json.object("metrics")),
                json.takeNull("validation") ? null : readValidation(json.object("validation"))));
    }

    private static void writeEstimation(Estimation estimation, JsonOutput json) {
        json.open("estimation")
                .text("optimizer", estimation.optimizer())
                .flag("converged", estimation.converged())
                .count("iterations", estimation.iterations())
                .text("separation", estimation.separation().key())
                .text("penalty", estimation.penalty())
                .number("lambda", estimation.lambda())
                .number("l1_ratio", estimation.l1Ratio())
                .number("objective", estimation.objective())
                .text("errors", estimation.errors())
                .end();
    }

    private static Estimation readEstimation(Fields json) {
        return json.finish(new Estimation(
                json.text("optimizer"),
                json.flag("converged"),
                json.smallCount("iterations"),
                json.constant(json.text("separation"), Estimation.Separation.class),
                json.text("penalty"),
                json.number("lambda"),
                json.number("l1_ratio"),
                json.number("objective"),
                json.textOrNull("errors")));
    }

    private static void writeLikelihood(@Nullable Likelihood likelihood, JsonOutput json) {
        if (likelihood == null) {
            json.absent("likelihood");
            return;
        }
        json.open("likelihood")
                .number("deviance", likelihood.deviance())
                .number("null_deviance", likelihood.nullDeviance())
                .number("aic", likelihood.aic())
                .number("bic", likelihood.bic())
                .number("mcfadden_r2", likelihood.mcFaddenR2())
                .count("freedom", likelihood.freedom())
                .numberOrNull("p_value", likelihood.pValue())
                .end();
    }

    private static Likelihood readLikelihood(Fields json) {
        return json.finish(new Likelihood(
                json.number("deviance"),
                json.number("null_deviance"),
                json.number("aic"),
                json.number("bic"),
                json.number("mcfadden_r2"),
                json.smallCount("freedom"),
                json.numberOrNull("p_value")));
    }

    private static void writeValidation(@Nullable Validation validation, JsonOutput json) {
        if (validation == null) {
            json.absent("validation");
            return;
        }
        MetricsJson.write(validation.metrics(), json.open("validation").text("method", validation.method()));
        json.end();
    }

    private static Validation readValidation(Fields json) {
        return json.finish(new Validation(json.text("method"), MetricsJson.read(json.object("metrics"))));
    }
}
