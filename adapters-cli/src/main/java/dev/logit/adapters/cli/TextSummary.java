package dev.logit.adapters.cli;

import dev.logit.application.report.Findings;
import dev.logit.domain.error.Wording;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Summary;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The summary for people: what was read and decided, the terms, and how good the model is. */
final class TextSummary {
    static final Flag ALL_TERMS =
            Flag.toggle("--all-terms", "List every term and notice. By default a wide model shows its strongest.");

    private static final int MOST_NOTICES = 20;

    private final Page page;
    private final boolean complete;

    TextSummary(Page page, boolean complete) {
        this.page = page;
        this.complete = complete;
    }

    /** Every decision of a run, each once. */
    static List<String> notices(Findings findings) {
        Set<String> notices = new LinkedHashSet<>();
        if (findings.basis() != Findings.Basis.EVALUATION) {
            notices.addAll(findings.model().summary().notices());
        }
        notices.addAll(findings.notices());
        return List.copyOf(notices);
    }

    Page ofFindings(Findings findings) {
        return findings.basis() == Findings.Basis.EVALUATION
                ? ofEvaluation(findings)
                : ofModel(findings.model(), notices(findings));
    }

    /** What a person should see even when a program gets the results. */
    Page ofNotices(Findings findings) {
        listNotices(notices(findings));
        return page;
    }

    Page ofModel(Model model, List<String> notices) {
        Summary summary = model.summary();
        page.heading("Model of " + outcome(model.outcome()) + ", from "
                + model.provenance().source());
        String dropped =
                summary.droppedRows() == 0 ? "" : "; " + Wording.number(summary.droppedRows()) + " dropped for gaps";
        page.paragraph("Fitted to " + rows(summary.rows(), summary.metrics(), summary.skippedRows()) + dropped + ".");
        estimation(summary.estimation());
        if (model.offset() != null) {
            page.item(model.offset() + " is added to the log-odds as it is.");
        }
        leftOut(summary.leftOut());
        listNotices(notices);
        new TermTable(model, complete).addTo(page.blank());

        MetricTables tables = new MetricTables(page.blank(), model.outcome());
        Summary.Validation validation = summary.validation();
        if (validation == null) {
            tables.metrics(List.of("training rows"), List.of(summary.metrics()));
        } else {
            tables.metrics(
                    List.of("training rows", "validation rows"), List.of(summary.metrics(), validation.metrics()));
            page.paragraph("Validation: " + validation.method() + ".");
        }
        if (summary.likelihood() != null) {
            likelihood(summary.likelihood());
        }
        if (validation == null) {
            tables.confusion("training rows", summary.metrics().confusion());
            page.blank().paragraph("Figures on training rows flatter the model. --cv 5 or --holdout 0.2 tests it.");
        } else {
            tables.confusion("validation rows", validation.metrics().confusion());
            tables.calibration("validation rows", validation.metrics());
        }
        return page;
    }

    private Page ofEvaluation(Findings findings) {
        Outcome outcome = findings.model().outcome();
        Metrics metrics = findings.assessment().metrics();
        page.heading("Model of " + outcome(outcome) + ", tested on " + findings.source());
        page.paragraph("Scored " + rows(metrics.rows(), metrics, findings.skippedRows()) + ".");
        listNotices(findings.notices());
        MetricTables tables = new MetricTables(page.blank(), outcome);
        tables.metrics(List.of("these rows"), List.of(metrics));
        tables.confusion("these rows", metrics.confusion());
        tables.calibration("these rows", metrics);
        return page;
    }

    private static String outcome(Outcome outcome) {
        return outcome.trials() == null
                ? outcome.target() + " = " + outcome.positive()
                : outcome.target() + " out of " + outcome.trials();
    }

    private static String rows(long count, Metrics metrics, long skipped) {
        Double baseRate = metrics.values().get(Metric.BASE_RATE);
        return Wording.count(count, "row")
                + (baseRate == null ? "" : ", " + Figures.percent(baseRate) + " positive")
                + (skipped == 0 ? "" : "; " + Wording.number(skipped) + " skipped for having no label");
    }

    private void estimation(Estimation estimation) {
        String lambda = "lambda " + Figures.brief(estimation.lambda());
        String method = switch (estimation.penalty()) {
            case "none" -> "Maximum likelihood";
            case "firth" -> "Firth's bias-reduced likelihood";
            case "elastic-net" -> "Elastic net with " + lambda + " and L1 ratio " + Figures.brief(estimation.l1Ratio());
            default -> estimation.penalty().toUpperCase(Locale.ROOT) + " penalty with " + lambda;
        };
        String prior = switch (estimation.separation()) {
            case NONE -> "";
            case TERMS -> " with a prior on the held terms";
            case ALL -> " with a prior on every term";
        };
        String errors = estimation.errors() == null || estimation.errors().equals("model")
                ? ""
                : "; standard errors are " + estimation.errors().replaceFirst("^cluster:", "clustered by ");
        page.paragraph(method + prior + ", by " + estimation.optimizer() + " in "
                + Wording.count(estimation.iterations(), "iteration") + errors + ".");
        if (!estimation.converged()) {
            page.alert("The fit did not converge, so its figures are rough. Raise or drop --max-iterations.");
        }
    }

    private void leftOut(List<LeftOut> leftOut) {
        Map<LeftOut.Reason, List<String>> byReason = new EnumMap<>(LeftOut.Reason.class);
        for (LeftOut each : leftOut) {
            byReason.computeIfAbsent(each.reason(), reason -> new ArrayList<>()).add(each.name());
        }
        byReason.forEach((reason, names) -> page.item("Left out as " + reason.key() + " (" + reason.explanation()
                + "): " + (complete ? String.join(", ", names) : Wording.list(names)) + "."));
    }

    private void listNotices(List<String> notices) {
        int shown = complete ? notices.size() : Math.min(notices.size(), MOST_NOTICES);
        notices.subList(0, shown).forEach(page::item);
        if (shown < notices.size()) {
            page.item("And " + Wording.count(notices.size() - shown, "more notice") + ", which --json lists.");
        }
    }

    private void likelihood(Summary.Likelihood likelihood) {
        page.blank()
                .paragraph("Deviance " + Figures.total(likelihood.deviance())
                        + " (null " + Figures.total(likelihood.nullDeviance())
                        + "), AIC " + Figures.total(likelihood.aic())
                        + ", BIC " + Figures.total(likelihood.bic())
                        + ", McFadden's R² " + Figures.fixed(likelihood.mcFaddenR2(), 4) + ".");
        if (likelihood.pValue() != null) {
            page.paragraph("Likelihood-ratio test against the null model: χ² "
                    + Figures.total(likelihood.nullDeviance() - likelihood.deviance())
                    + " on " + Wording.count(likelihood.freedom(), "degree")
                    + " of freedom, p-value " + Figures.pValue(likelihood.pValue()) + ".");
        }
    }
}
