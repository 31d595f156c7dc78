package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.plugins.report.Chart.Box;
import dev.logit.plugins.report.Chart.Ink;
import dev.logit.plugins.report.Chart.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The charts of the assessed rows' scores. One that these rows cannot fill is empty. */
final class ScoreCharts {
    private static final String THRESHOLD = "threshold";
    private static final double TALLEST_BAR = 0.36;

    private final Assessment assessment;
    private final Metrics metrics;
    private final Confusion outcome;
    private final String positive;
    private final String negative;
    private final Axis logOdds;

    ScoreCharts(Findings findings) {
        assessment = findings.assessment();
        metrics = assessment.metrics();
        outcome = metrics.confusion();
        positive = Names.quoted(findings.model().outcome().positive());
        negative = Names.quoted(findings.model().outcome().negative());
        List<Assessment.Bin> bins = assessment.histogram();
        // At least the bend of the sigmoid, however narrow the scores are.
        double from = Math.min(-3, bins.isEmpty() ? 0 : bins.get(0).from());
        double to = Math.max(3, bins.isEmpty() ? 0 : bins.get(bins.size() - 1).to());
        logOdds = Axis.exactly("Log-odds", from, to);
    }

    static Point rocPoint(Confusion cut) {
        return new Point(cut.falsePositives() / cut.negatives(), cut.truePositives() / cut.positives());
    }

    /** Its precision is NaN where no row is flagged. */
    static Point precisionRecallPoint(Confusion cut) {
        return new Point(cut.truePositives() / cut.positives(), cut.truePositives() / cut.flagged());
    }

    /** The axis that the sigmoid and the scores by label share. */
    Axis logOdds() {
        return logOdds;
    }

    Chart sigmoid() {
        // Each label has its own scale, or a rare one would not show.
        double positives = greatest(Assessment.Bin::positives);
        double negatives = greatest(Assessment.Bin::negatives);
        List<Point> curve = Chart.sample(logOdds.from(), logOdds.to(), 200, z -> new Point(z, Logistic.sigmoid(z)));
        String caption =
                "The terms add up to a row’s log-odds, and the curve turns those into a probability. Bars count"
                        + " %s rows from the top (the longest is %s) and %s rows from the bottom (%s)."
                                .formatted(positive, Numbers.weight(positives), negative, Numbers.weight(negatives));
        return new Chart("sigmoid", "The rows along the sigmoid", caption, logOdds, Axis.shares("Probability", 1))
                .boxes(
                        Ink.POSITIVE,
                        positive,
                        bars(bin -> 1 - TALLEST_BAR * share(bin.positives(), positives), bin -> 1))
                .boxes(Ink.NEGATIVE, negative, bars(bin -> 0, bin -> TALLEST_BAR * share(bin.negatives(), negatives)))
                .line(Ink.MODEL, "sigmoid", curve);
    }

    Chart byLabel() {
        ToDoubleFunction<Assessment.Bin> positives = bin -> share(bin.positives(), outcome.positives());
        ToDoubleFunction<Assessment.Bin> negatives = bin -> share(bin.negatives(), outcome.negatives());
        return new Chart(
                        "scores",
                        "Scores by label",
                        "The less the labels overlap, the fewer mistakes any threshold makes. Rows to the right of the line"
                                + " are flagged. The outermost bars also hold the rows beyond them.",
                        logOdds.asProbabilities("Probability, on the log-odds scale"),
                        Axis.shares("Share of the label’s rows", Math.max(greatest(positives), greatest(negatives))))
                .boxes(Ink.NEGATIVE, negative, bars(bin -> 0, negatives))
                .boxes(Ink.POSITIVE, positive, bars(bin -> 0, positives))
                .rule(Ink.CUT, THRESHOLD, Logistic.logit(outcome.threshold()));
    }

    Optional<Chart> roc() {
        if (outcome.positives() == 0 || outcome.negatives() == 0) {
            return Optional.empty();
        }
        return Optional.of(new Chart(
                        "roc",
                        "ROC curve",
                        "What each threshold catches, against the false alarms that it raises. The area under the"
                                + " curve is the AUC: " + Scorecard.text(metrics, Metric.AUC) + ".",
                        Axis.shares("Share of negatives flagged", 1),
                        Axis.shares("Share of positives flagged (recall)", 1))
                .line(
                        Ink.MODEL,
                        "model",
                        assessment.curve().stream().map(ScoreCharts::rocPoint).toList())
                .dashes(Ink.GUIDE, "chance", List.of(new Point(0, 0), new Point(1, 1)))
                .dots(Ink.CUT, THRESHOLD, List.of(rocPoint(outcome))));
    }

    Optional<Chart> precisionRecall() {
        if (outcome.positives() == 0 || outcome.negatives() == 0) {
            return Optional.empty();
        }
        // Steps, since precision is not linear between thresholds; their area is the average precision.
        List<Point> steps = new ArrayList<>();
        double recall = 0;
        for (Confusion cut : assessment.curve()) {
            if (cut.flagged() > 0) {
                Point point = precisionRecallPoint(cut);
                steps.add(new Point(recall, point.y()));
                steps.add(point);
                recall = point.x();
            }
        }
        double baseRate = outcome.positives() / (outcome.positives() + outcome.negatives());
        return Optional.of(new Chart(
                        "precision-recall",
                        "Precision and recall",
                        "How many flags are right, against how many positives are caught. Average precision: "
                                + Scorecard.text(metrics, Metric.AVERAGE_PRECISION) + ".",
                        Axis.shares("Share of positives flagged (recall)", 1),
                        Axis.shares("Share of flags that are right", 1))
                .line(Ink.MODEL, "model", steps)
                .dashes(Ink.GUIDE, "chance", List.of(new Point(0, baseRate), new Point(1, baseRate)))
                .dots(Ink.CUT, THRESHOLD, List.of(precisionRecallPoint(outcome))));
    }

    Chart calibration() {
        List<Point> points = metrics.deciles().stream()
                .map(decile -> new Point(decile.predicted(), decile.observed()))
                .toList();
        double most = points.stream()
                .mapToDouble(point -> Math.max(point.x(), point.y()))
                .max()
                .orElse(1);
        Axis predicted = Axis.shares("Predicted probability", most);
        return new Chart(
                        "calibration",
                        "Calibration",
                        "Each dot is about a tenth of the rows. On the diagonal, a predicted 30% comes true 30% of the time.",
                        predicted,
                        Axis.shares("Observed share of positives", most))
                .dashes(Ink.GUIDE, "ideal", List.of(new Point(0, 0), new Point(predicted.to(), predicted.to())))
                .line(Ink.MODEL, "", points)
                .dots(Ink.MODEL, "deciles", points);
    }

    private double greatest(ToDoubleFunction<Assessment.Bin> height) {
        return assessment.histogram().stream().mapToDouble(height).max().orElse(1);
    }

    private List<Box> bars(ToDoubleFunction<Assessment.Bin> bottom, ToDoubleFunction<Assessment.Bin> top) {
        return assessment.histogram().stream()
                .map(bin -> new Box(bin.from(), bin.to(), bottom.applyAsDouble(bin), top.applyAsDouble(bin)))
                .toList();
    }

    private static double share(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
