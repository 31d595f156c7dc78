package dev.logit.plugins.report;

import static java.util.stream.Collectors.joining;

import dev.logit.application.report.Findings;
import dev.logit.domain.error.Wording;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Summary;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the model was made, as named lines. No timings, so that the same job writes the same page. */
final class Facts {
    private Facts() {}

    static Map<String, String> ofData(Findings findings) {
        Model model = findings.model();
        Summary summary = model.summary();
        Outcome outcome = model.outcome();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Target",
                outcome.trials() == null
                        ? "%s: %s is positive, %s negative"
                                .formatted(
                                        Names.name(outcome.target()),
                                        Names.quoted(outcome.positive()),
                                        Names.quoted(outcome.negative()))
                        : Names.name(outcome.target()) + ": successes out of " + Names.name(outcome.trials()));
        if (findings.basis() == Findings.Basis.EVALUATION) {
            facts.put(
                    "Evaluated on",
                    Names.sentence(findings.source())
                            + rows(findings.assessment().metrics().rows(), findings.skippedRows(), 0));
        }
        facts.put(
                "Trained on",
                Names.sentence(model.provenance().source())
                        + rows(summary.rows(), summary.skippedRows(), summary.droppedRows()));
        facts.put(
                "Validation",
                summary.validation() == null
                        ? "none"
                        : Names.sentence(summary.validation().method()));
        if (model.offset() != null) {
            facts.put("Offset", Names.name(model.offset()) + ", added to the log-odds as it is");
        }
        String options = model.provenance().options().entrySet().stream()
                .map(option -> "--" + option.getKey() + " " + option.getValue())
                .collect(joining(" "));
        facts.put("Options", options.isEmpty() ? "the defaults" : Names.sentence(options));
        return facts;
    }

    static Map<String, String> ofFit(Model model) {
        Estimation estimation = model.summary().estimation();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "Optimizer",
                "%s, %s after %s"
                        .formatted(
                                Names.name(estimation.optimizer()),
                                estimation.converged() ? "converged" : "not converged",
                                Wording.count(estimation.iterations(), "iteration")));
        facts.put("Penalty", penalty(estimation));
        facts.put("Standard errors", errors(estimation.errors()));
        facts.put("Intercept", Numbers.significant(model.intercept().coefficient(), 4));
        facts.put(
                "Average row",
                "log-odds %s, probability %s"
                        .formatted(
                                Numbers.fixed(model.averageLogOdds(), 3),
                                Numbers.percent(Logistic.sigmoid(model.averageLogOdds()))));
        Summary.Likelihood likelihood = model.summary().likelihood();
        if (likelihood != null) {
            facts.put(
                    "Deviance",
                    Numbers.significant(likelihood.deviance(), 5) + ", against "
                            + Numbers.significant(likelihood.nullDeviance(), 5) + " with no terms");
            facts.put(
                    "Likelihood-ratio test",
                    likelihood.pValue() == null
                            ? "no term to test"
                            : "p " + Numbers.pValue(likelihood.pValue()) + " on "
                                    + Wording.count(likelihood.freedom(), "degree") + " of freedom");
            facts.put(
                    "AIC, BIC",
                    Numbers.significant(likelihood.aic(), 5) + " and " + Numbers.significant(likelihood.bic(), 5));
            facts.put("McFadden’s R²", Numbers.significant(likelihood.mcFaddenR2(), 3));
        }
        return facts;
    }

    private static String rows(long used, long skipped, long dropped) {
        return ": " + Wording.count(used, "row")
                + (skipped == 0 ? "" : "; " + Wording.number(skipped) + " more skipped for lack of a label")
                + (dropped == 0 ? "" : "; " + Wording.number(dropped) + " more dropped for gaps");
    }

    private static String errors(@Nullable String errors) {
        if (errors == null) {
            return "none";
        }
        return errors.equals("model") ? "model-based" : Names.name(errors.replaceFirst("^cluster:", "clustered by "));
    }

    private static String penalty(Estimation estimation) {
        String lambda = "lambda " + Numbers.significant(estimation.lambda(), 3);
        return switch (estimation.penalty()) {
            case "none" -> estimation.lambda() == 0 ? "none" : "a unit normal prior on held terms, " + lambda;
            case "firth" -> "Firth’s bias reduction";
            case "elastic-net" -> "elastic net, " + lambda + ", L1 ratio " + Numbers.brief(estimation.l1Ratio(), 3);
            default -> Names.name(estimation.penalty()).toUpperCase(Locale.ROOT) + ", " + lambda;
        };
    }
}
