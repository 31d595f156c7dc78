package dev.logit.adapters.cli;

import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** The tables that judge a model. */
final class MetricTables {
    private static final String UNDEFINED = "n/a";
    private static final List<Line> LINES = List.of(
            new Line("log loss (base rate's)", Metric.LOG_LOSS, Metric.BASE_LOG_LOSS),
            new Line("Brier score (base rate's)", Metric.BRIER, Metric.BASE_BRIER),
            new Line("AUC (95% interval)", Metric.AUC, Metric.AUC_LOW, Metric.AUC_HIGH),
            new Line("avg. precision (base rate)", Metric.AVERAGE_PRECISION, Metric.BASE_RATE),
            new Line("KS", Metric.KS),
            new Line("lift in the top tenth", Metric.LIFT),
            new Line("accuracy", Metric.ACCURACY),
            new Line("precision", Metric.PRECISION),
            new Line("recall", Metric.RECALL),
            new Line("F1", Metric.F1));

    private final Page page;
    private final Outcome outcome;

    /** A metric, and those that stand in brackets beside it. */
    private record Line(String label, Metric metric, List<Metric> beside) {
        Line(String label, Metric metric, Metric... beside) {
            this(label, metric, List.of(beside));
        }
    }

    MetricTables(Page page, Outcome outcome) {
        this.page = page;
        this.outcome = outcome;
    }

    /** A column for each set of rows. */
    void metrics(List<String> names, List<Metrics> sets) {
        List<String> header = new ArrayList<>(List.of("metric"));
        names.forEach(name -> header.addAll(List.of(name, "")));
        List<List<String>> rows = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Line line : LINES) {
            List<String> row = new ArrayList<>(List.of(line.label()));
            for (Metrics metrics : sets) {
                row.add(figure(metrics, line.metric()));
                row.add(brackets(metrics, line.beside()));
                explain(metrics, line.metric(), line.label().replaceFirst(" \\(.*", ""))
                        .ifPresent(notes::add);
            }
            rows.add(row);
        }
        page.table(header, rows);
        for (Metrics metrics : sets) {
            double bound = metrics.get(Metric.AUC_ERROR_BOUND).orElse(0);
            if (bound > 0) {
                notes.add("The AUC comes from binned scores, and is within " + Figures.brief(bound)
                        + " of the exact one.");
            }
        }
        notes.forEach(page::paragraph);
    }

    void confusion(String rowsName, Confusion confusion) {
        page.blank().paragraph("At threshold " + Figures.brief(confusion.threshold()) + ", on " + rowsName + ":");
        page.table(
                List.of("", "predicted positive", "predicted negative"),
                List.of(
                        counts(outcome.positive(), confusion.truePositives(), confusion.falseNegatives()),
                        counts(outcome.negative(), confusion.falsePositives(), confusion.trueNegatives())));
    }

    void calibration(String rowsName, Metrics metrics) {
        page.blank()
                .paragraph("Calibration on " + rowsName + ": slope " + figure(metrics, Metric.CALIBRATION_SLOPE)
                        + " (ideal 1), intercept " + intercept(metrics) + " (ideal 0).");
        explain(metrics, Metric.CALIBRATION_SLOPE, "slope").ifPresent(page::paragraph);
        List<List<String>> rows = new ArrayList<>();
        for (Metrics.Decile decile : metrics.deciles()) {
            rows.add(List.of(
                    rows.isEmpty() ? "1 (highest)" : Integer.toString(rows.size() + 1),
                    Figures.weight(decile.weight()),
                    Figures.percent(decile.predicted()),
                    Figures.percent(decile.observed()),
                    decile.lift() == null ? UNDEFINED : Figures.fixed(decile.lift(), 2)));
        }
        page.table(List.of("decile", "rows", "predicted", "observed", "lift"), rows);
    }

    private static List<String> counts(String label, double predictedPositive, double predictedNegative) {
        return List.of("actually " + label, Figures.weight(predictedPositive), Figures.weight(predictedNegative));
    }

    private static String figure(Metrics metrics, Metric metric) {
        Double value = metrics.values().get(metric);
        return value == null ? UNDEFINED : Figures.number(value);
    }

    /** In fixed decimals, since on training rows it is 0 but for rounding. */
    private static String intercept(Metrics metrics) {
        Double value = metrics.values().get(Metric.CALIBRATION_INTERCEPT);
        return value == null ? UNDEFINED : Figures.fixed(value, 4);
    }

    private static String brackets(Metrics metrics, List<Metric> beside) {
        StringJoiner figures = new StringJoiner(" to ", "(", ")").setEmptyValue("");
        if (metrics.values().keySet().containsAll(beside)) {
            beside.forEach(metric -> figures.add(figure(metrics, metric)));
        }
        return figures.toString();
    }

    private static Optional<String> explain(Metrics metrics, Metric metric, String label) {
        return Optional.ofNullable(metrics.undefined().get(metric))
                .map(reason -> "No " + label + ": " + reason + (reason.endsWith(".") ? "" : "."));
    }
}
