package dev.logit.plugins.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.logit.application.options.ThresholdRule;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.metrics.Confusion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The thresholds that the slider stops at, each with everything that the page then shows. The script only swaps these
 * texts, so the figures are computed and rounded in one place, and the page is whole without it.
 *
 * @param start the position of the model's own threshold
 */
record Slider(List<Stop> stops, int start) {
    private static final double RARE = 0.02;
    private static final int MOST_FINE_STOPS = 40;

    /** What one threshold shows, by the name of the place on the page. */
    record Stop(Map<String, String> texts) {
        String get(String name) {
            return requireNonNull(texts.get(name), name);
        }
    }

    static Slider of(Assessment assessment, Axis logOdds) {
        Confusion own = assessment.metrics().confusion();
        TreeMap<Double, Confusion> byThreshold = new TreeMap<>();
        assessment.grid().forEach(cut -> byThreshold.put(cut.threshold(), cut));
        if (own.positives() < RARE * own.negatives()) {
            // With a rare label most scores lie below the grid's first step.
            double firstStep = Objects.requireNonNullElse(byThreshold.higherKey(0.0), 1.0);
            List<Confusion> fine = assessment.curve().stream()
                    .filter(cut -> cut.threshold() > 0 && cut.threshold() < firstStep)
                    .toList();
            Chart.thin(fine, MOST_FINE_STOPS).forEach(cut -> byThreshold.put(cut.threshold(), cut));
        }
        byThreshold.put(own.threshold(), own);
        return new Slider(
                byThreshold.values().stream().map(cut -> stop(cut, logOdds)).toList(),
                byThreshold.headMap(own.threshold()).size());
    }

    Stop first() {
        return stops.get(start);
    }

    /** A line of names, then a line for each stop: lines end in a semicolon, fields in a bar. */
    String table() {
        return Stream.concat(
                        Stream.of(first().texts().keySet()),
                        stops.stream().map(stop -> stop.texts().values()))
                .map(fields -> String.join("|", fields))
                .collect(joining(";"));
    }

    private static Stop stop(Confusion cut, Axis logOdds) {
        double all = cut.positives() + cut.negatives();
        Chart.Point roc = ScoreCharts.rocPoint(cut);
        Chart.Point precisionRecall = ScoreCharts.precisionRecallPoint(cut);
        double f1 = new ThresholdRule.F1().merit(cut);
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("threshold", Numbers.brief(cut.threshold(), 4));
        texts.put("caught", Numbers.weight(cut.truePositives()));
        texts.put("missed", Numbers.weight(cut.falseNegatives()));
        texts.put("alarms", Numbers.weight(cut.falsePositives()));
        texts.put("cleared", Numbers.weight(cut.trueNegatives()));
        texts.put("flagged", Numbers.percent(cut.flagged() / all));
        texts.put("precision", Numbers.percent(precisionRecall.y()));
        texts.put("recall", Numbers.percent(precisionRecall.x()));
        texts.put("f1", Double.isNaN(f1) ? Numbers.NONE : Numbers.fixed(f1, 3));
        texts.put("accuracy", Numbers.percent((cut.truePositives() + cut.trueNegatives()) / all));
        texts.put("roc-marker", place(roc));
        texts.put("precision-recall-marker", place(precisionRecall));
        texts.put("scores-marker", logOdds.across(Logistic.logit(cut.threshold())) + " 0");
        return new Stop(texts);
    }

    private static String place(Chart.Point shares) {
        return Double.isNaN(shares.x() + shares.y())
                ? ""
                : Numbers.place(shares.x()) + " " + Numbers.place(1 - shares.y());
    }
}
