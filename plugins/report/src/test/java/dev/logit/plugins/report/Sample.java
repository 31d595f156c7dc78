package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.application.report.Findings.Basis;
import dev.logit.domain.cell.Words;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Provenance;
import dev.logit.domain.model.SparseTerm;
import dev.logit.domain.model.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Findings put together by hand: a sound, validated model, of which each test changes one thing. */
final class Sample {
    Outcome outcome = new Outcome("fraud", "yes", "no", null);
    List<Feature> features = List.of(
            new NumericFeature("amount", 80, 50, 1, 987_654, estimate(0.02, 0.002), null),
            category("channel", "shop", "web", estimate(Math.log(3), 0.25)));
    List<SparseTerm> sparseTerms = List.of();
    List<LeftOut> leftOut = List.of(new LeftOut("payment_id", LeftOut.Reason.IDENTIFIER));
    List<String> notices = List.of();
    Map<String, String> options = Map.of("cv", "5");
    Estimation estimation = estimation("none", Estimation.Separation.NONE, true);
    List<Double> convergence = List.of(0.69, 0.45, 0.41, 0.4);
    List<Findings.PathStep> path = List.of();
    Basis basis = Basis.VALIDATION;
    String source = "payments.csv";
    String trainingSource = "payments.csv";
    String method = "5-fold cross-validation";
    double threshold = 0.5;
    final Map<Metric, Double> values = new EnumMap<>(Metric.class);
    double trainingAuc = 0.86;
    double trainingLoss = 0.39;

    /** 1,000 calibrated rows at four scores. */
    List<Group> groups =
            List.of(new Group(0.9, 90, 10), new Group(0.6, 120, 80), new Group(0.3, 60, 140), new Group(0.1, 50, 450));

    /** Rows with one score. */
    record Group(double probability, double positives, double negatives) {}

    Sample() {
        for (Metric metric : Metric.values()) {
            values.put(metric, 0.4);
        }
        values.putAll(Map.of(Metric.BASE_LOG_LOSS, 0.5, Metric.CALIBRATION_SLOPE, 0.98));
        auc(0.83, 0.85, 0.87);
    }

    static Estimate estimate(double coefficient, double stdError) {
        return new Estimate(coefficient, stdError, 0.0312, false);
    }

    static Estimate penalised(double coefficient) {
        return new Estimate(coefficient, null, null, false);
    }

    static Estimation estimation(String penalty, Estimation.Separation separation, boolean converged) {
        return new Estimation(
                "newton", converged, 3, separation, penalty, penalty.equals("none") ? 0 : 0.01, 1, 0.4, null);
    }

    static NumericFeature number(String column, Estimate slope) {
        return new NumericFeature(column, 0, 1, -3, 3, slope, null);
    }

    static CategoryFeature category(String column, String reference, String other, Estimate estimate) {
        return new CategoryFeature(
                column,
                false,
                List.of(
                        new CategoryFeature.Level(reference, "a", 0.8, true, null),
                        new CategoryFeature.Level(other, "b", 0.2, false, estimate)),
                null);
    }

    void auc(double low, double auc, double high) {
        values.putAll(Map.of(Metric.AUC_LOW, low, Metric.AUC, auc, Metric.AUC_HIGH, high));
    }

    /** Puts this text wherever a user's text can reach the report. */
    Sample withEveryName(String text) {
        outcome = new Outcome(text, text, text, null);
        features =
                List.of(number(text, estimate(1, 0.1)), category(text, text, text, new Estimate(2, 0.9, null, true)));
        leftOut = List.of(new LeftOut(text, LeftOut.Reason.DATE));
        notices = List.of(text);
        options = Map.of("ignore", text);
        source = text;
        trainingSource = text;
        method = text;
        return this;
    }

    String html() {
        StringWriter page = new StringWriter();
        try {
            new HtmlReport().write(findings(), page);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return page.toString();
    }

    Document page() {
        return Jsoup.parse(html());
    }

    Findings findings() {
        Metrics metrics = metrics(values);
        Map<Metric, Double> trainingValues = new EnumMap<>(values);
        trainingValues.putAll(Map.of(Metric.AUC, trainingAuc, Metric.LOG_LOSS, trainingLoss));
        Summary summary = new Summary(
                metrics.rows(),
                0,
                0,
                leftOut,
                notices,
                estimation,
                new Summary.Likelihood(800, 1000, 806, 820.7, 0.2, 2, 1e-40),
                basis == Basis.TRAINING ? metrics : metrics(trainingValues),
                basis == Basis.VALIDATION ? new Summary.Validation(method, metrics) : null);
        Provenance provenance = new Provenance("0.1.0", trainingSource, metrics.rows(), "plain", options);
        Model model = new Model(
                outcome,
                -1,
                estimate(-2.8, 0.2),
                features,
                sparseTerms,
                null,
                Words.STANDARD,
                threshold,
                summary,
                provenance);
        Assessment assessment = new Assessment(
                metrics,
                Stream.concat(Stream.of(1.0), groups.stream().map(Group::probability))
                        .map(this::cutAt)
                        .toList(),
                IntStream.rangeClosed(0, 200)
                        .mapToObj(step -> cutAt(step / 200.0))
                        .toList(),
                IntStream.range(-10, 10).mapToObj(this::bin).toList());
        return new Findings(
                model, source, 0, basis, assessment, List.of(), convergence, path, new Findings.Seconds(1, 2, 3));
    }

    private Metrics metrics(Map<Metric, Double> defined) {
        Map<Metric, String> undefined = new EnumMap<>(Metric.class);
        Stream.of(Metric.values())
                .filter(metric -> !defined.containsKey(metric))
                .forEach(metric -> undefined.put(metric, "only one label"));
        List<Metrics.Decile> deciles = new ArrayList<>();
        for (Group group : groups) {
            double weight = group.positives() + group.negatives();
            deciles.add(new Metrics.Decile(weight, group.probability(), group.positives() / weight, null));
        }
        return new Metrics((long) cutAt(0).flagged(), defined, undefined, cutAt(threshold), deciles);
    }

    private Confusion cutAt(double cut) {
        return new Confusion(
                cut,
                sum(group -> group.probability() >= cut, Group::positives),
                sum(group -> group.probability() >= cut, Group::negatives),
                sum(group -> group.probability() < cut, Group::positives),
                sum(group -> group.probability() < cut, Group::negatives));
    }

    private Assessment.Bin bin(int from) {
        Predicate<Group> inside = group -> Math.floor(Logistic.logit(group.probability())) == from;
        return new Assessment.Bin(from, from + 1, sum(inside, Group::positives), sum(inside, Group::negatives));
    }

    private double sum(Predicate<Group> chosen, ToDoubleFunction<Group> weight) {
        return groups.stream().filter(chosen).mapToDouble(weight).sum();
    }
}
