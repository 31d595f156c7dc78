package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.domain.error.Wording;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Summary;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;

/** The metrics of each set of rows side by side, the least flattering first. */
record Scorecard(List<RowSet> sets) {
    static final List<Line> LINES = List.of(
            new Line(Metric.AUC, "AUC", "How often a positive outscores a negative; 0.5 is chance"),
            new Line(
                    Metric.LOG_LOSS,
                    "Log loss",
                    "Error of the probabilities, hard on confident mistakes; lower is better"),
            new Line(Metric.BRIER, "Brier score", "Mean squared error of the probabilities; lower is better"),
            new Line(
                    Metric.AVERAGE_PRECISION,
                    "Average precision",
                    "Precision over all thresholds; chance is the base rate"),
            new Line(Metric.KS, "KS", "The widest gap between the two labels’ scores, from 0 to 1"),
            new Line(Metric.LIFT, "Lift", "Positives in the top tenth, as a multiple of the base rate"),
            new Line(
                    Metric.CALIBRATION_SLOPE,
                    "Calibration slope",
                    "1 is ideal; below 1 the model is too sure of itself"),
            new Line(Metric.CALIBRATION_INTERCEPT, "Calibration intercept", "0 is ideal, together with a slope of 1"),
            new Line(Metric.PRECISION, "Precision", "Flagged rows that are positive, at the threshold"),
            new Line(Metric.RECALL, "Recall", "Positive rows that are flagged, at the threshold"),
            new Line(Metric.F1, "F1", "The harmonic mean of precision and recall"),
            new Line(Metric.ACCURACY, "Accuracy", "Rows that get the right label, at the threshold"),
            new Line(Metric.BASE_RATE, "Base rate", "Rows that are positive"));

    record RowSet(String name, Metrics metrics) {}

    record Line(Metric metric, String name, String meaning) {}

    static Scorecard of(Findings findings) {
        Summary summary = findings.model().summary();
        List<RowSet> sets = new ArrayList<>();
        if (findings.basis() == Findings.Basis.EVALUATION) {
            sets.add(new RowSet("Evaluation", findings.assessment().metrics()));
        }
        if (summary.validation() != null) {
            sets.add(new RowSet("Validation", summary.validation().metrics()));
        }
        sets.add(new RowSet("Training", summary.metrics()));
        return new Scorecard(sets);
    }

    /** The rows that the verdict and the charts are about, as in "891 training rows". */
    static String assessedRows(Findings findings) {
        return Wording.count(
                findings.assessment().metrics().rows(), findings.basis().name().toLowerCase(Locale.ROOT) + " row");
    }

    static String text(Metrics metrics, Metric metric) {
        OptionalDouble found = metrics.get(metric);
        if (found.isEmpty()) {
            return "undefined";
        }
        double value = found.getAsDouble();
        return switch (metric) {
            case PRECISION, RECALL, ACCURACY, BASE_RATE -> Numbers.percent(value);
            case LOG_LOSS, BASE_LOG_LOSS, BRIER, BASE_BRIER -> Numbers.significant(value, value < 0.1 ? 3 : 4);
            case LIFT -> Numbers.fixed(value, 2) + "×";
            case AUC, AUC_LOW, AUC_HIGH -> value > 0.999 && value < 1 ? ">0.999" : Numbers.fixed(value, 3);
            default -> Numbers.fixed(value, 3);
        };
    }

    /** What belongs beside a figure: its interval, the base rate's figure, or why there is none. */
    static String aside(Metrics metrics, Metric metric) {
        if (metrics.get(metric).isEmpty()) {
            return Names.sentence(metrics.undefined().getOrDefault(metric, ""));
        }
        return switch (metric) {
            case AUC ->
                metrics.get(Metric.AUC_LOW).isEmpty()
                        ? ""
                        : "95%: " + text(metrics, Metric.AUC_LOW) + " to " + text(metrics, Metric.AUC_HIGH);
            case LOG_LOSS -> "base rate’s: " + text(metrics, Metric.BASE_LOG_LOSS);
            case BRIER -> "base rate’s: " + text(metrics, Metric.BASE_BRIER);
            case PRECISION, RECALL ->
                "at threshold " + Numbers.brief(metrics.confusion().threshold(), 4);
            default -> "";
        };
    }

    /** The figures under the verdict. */
    static List<Line> headlines() {
        Set<Metric> chosen = EnumSet.of(Metric.AUC, Metric.LOG_LOSS, Metric.PRECISION, Metric.RECALL);
        return LINES.stream().filter(line -> chosen.contains(line.metric())).toList();
    }
}
