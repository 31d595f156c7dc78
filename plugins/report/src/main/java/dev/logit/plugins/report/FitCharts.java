package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Outcome;
import dev.logit.plugins.report.Chart.Ink;
import dev.logit.plugins.report.Chart.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The charts of what training minimised, and of how it got there. */
final class FitCharts {
    private static final double HIGHEST_LOSS = 4;
    private static final int MOST_POINTS = 300;
    private static final int MOST_DOTS = 40;

    private FitCharts() {}

    static Chart losses(Outcome outcome) {
        String positive = Names.quoted(outcome.positive());
        String negative = Names.quoted(outcome.negative());
        return new Chart(
                        "losses",
                        "What a mistake costs",
                        "Training minimises the mean log loss. It grows without bound for a confident mistake, while"
                                + " squared error never passes 1 and so hardly tells a bad guess from a terrible one.",
                        Axis.shares("Predicted probability", 1),
                        Axis.linear("Loss of one row", 0, HIGHEST_LOSS))
                .line(Ink.POSITIVE, "log loss if " + positive, lossCurve(1, z -> Logistic.logLoss(1, z)))
                .line(Ink.NEGATIVE, "if " + negative, lossCurve(0, z -> Logistic.logLoss(0, z)))
                .dashes(Ink.POSITIVE, "", lossCurve(1, z -> Logistic.squaredError(1, z)))
                .dashes(Ink.NEGATIVE, "", lossCurve(0, z -> Logistic.squaredError(0, z)))
                .dashes(Ink.GUIDE, "squared error", List.of());
    }

    /** Those of convergence and of the penalty path that the findings can fill. */
    static List<Chart> of(Findings findings) {
        Estimation estimation = findings.model().summary().estimation();
        List<Chart> charts = new ArrayList<>();
        if (!findings.convergence().isEmpty()) {
            charts.add(convergence(findings.convergence(), estimation));
        }
        List<Findings.PathStep> path =
                findings.path().stream().filter(step -> step.lambda() > 0).toList();
        if (path.size() > 1) {
            charts.addAll(path(path, estimation.lambda()));
        }
        return charts;
    }

    // From the mistake at which log loss leaves the chart, to near certainty of the right label.
    private static List<Point> lossCurve(int label, DoubleUnaryOperator loss) {
        double side = label == 1 ? 1 : -1;
        double worst = Logistic.logit(Math.exp(-HIGHEST_LOSS));
        return Chart.sample(side * worst, side * 7, 70, z -> new Point(Logistic.sigmoid(z), loss.applyAsDouble(z)));
    }

    private static Chart convergence(List<Double> objectives, Estimation estimation) {
        List<Point> points = Chart.thin(
                IntStream.range(0, objectives.size())
                        .mapToObj(step -> new Point(step, objectives.get(step)))
                        .filter(point -> Double.isFinite(point.y()))
                        .toList(),
                MOST_POINTS);
        String caption = "The cost, with any penalty, at each step of %s. It %s at %s."
                .formatted(
                        Names.name(estimation.optimizer()),
                        estimation.converged() ? "converged" : "was stopped before it converged,",
                        Numbers.significant(estimation.objective(), 5));
        return new Chart(
                        "convergence",
                        "Convergence",
                        caption,
                        Axis.counts("Step", objectives.size() - 1),
                        around("Cost", points))
                .line(Ink.MODEL, "", points)
                .dots(Ink.MODEL, "", points.size() <= MOST_DOTS ? points : List.of());
    }

    private static List<Chart> path(List<Findings.PathStep> path, double chosen) {
        List<Point> losses = path.stream()
                .map(step -> new Point(Math.log(step.lambda()), step.logLoss()))
                .toList();
        List<Point> terms = path.stream()
                .map(step -> new Point(Math.log(step.lambda()), step.terms()))
                .toList();
        Axis lambda = Axis.logarithmic(
                "Lambda (stronger penalty to the right)",
                losses.get(losses.size() - 1).x(),
                losses.get(0).x());
        String label = "chosen: " + Numbers.significant(chosen, 3);
        return List.of(
                new Chart(
                                "path",
                                "Penalty path",
                                "The log loss of rows that each fold had not seen. The lambda with the least was chosen.",
                                lambda,
                                around("Out-of-fold log loss", losses))
                        .line(Ink.MODEL, "", losses)
                        .rule(Ink.GUIDE, label, Math.log(chosen)),
                new Chart(
                                "path-terms",
                                "Terms along the path",
                                "How many terms are not zero, averaged over the folds. Only an L1 penalty removes any.",
                                lambda,
                                Axis.counts("Terms", heights(terms).getMax()))
                        .line(Ink.MODEL, "", terms)
                        .rule(Ink.GUIDE, label, Math.log(chosen)));
    }

    // Never so narrow that rounding noise fills the chart.
    private static Axis around(String label, List<Point> points) {
        DoubleSummaryStatistics heights = heights(points);
        return Axis.linear(label, heights.getMin(), Math.max(heights.getMax(), 1.01 * heights.getMin()));
    }

    private static DoubleSummaryStatistics heights(List<Point> points) {
        return points.stream().mapToDouble(Point::y).summaryStatistics();
    }
}
