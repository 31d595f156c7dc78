package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.application.report.Warnings;
import dev.logit.domain.error.Wording;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Summary;
import dev.logit.plugins.report.Remark.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The reasons to believe less of a model than its figures say. */
final class Caveats {
    private static final int MOST_NAMED = 3;
    private static final double NEARLY_PERFECT_AUC = 0.999;
    private static final double NOTABLE_AUC_DROP = 0.05;
    private static final int FEWEST_ROWS_PER_TERM = 10;
    private static final int FEWEST_ROWS_TO_JUDGE = 30;

    private final Findings findings;
    private final Model model;
    private final Metrics metrics;
    private final List<String> leaks;

    Caveats(Findings findings) {
        this.findings = findings;
        model = findings.model();
        metrics = findings.assessment().metrics();
        leaks = Columns.notices(findings).stream()
                .flatMap(notice -> Warnings.leakIn(notice).stream())
                .toList();
    }

    boolean namesLeak() {
        return !leaks.isEmpty();
    }

    boolean isNearlyPerfect() {
        return value(metrics, Metric.AUC) >= NEARLY_PERFECT_AUC;
    }

    /** Whether the assessed rows are, as far as can be told, those that the model was fitted to. */
    boolean isUntested() {
        if (findings.basis() != Findings.Basis.EVALUATION) {
            return findings.basis() == Findings.Basis.TRAINING;
        }
        Metrics training = model.summary().metrics();
        boolean sameSource = findings.source().equals(model.provenance().source())
                && metrics.rows() + findings.skippedRows() == model.provenance().rows();
        // The same rows under another name give themselves away by their loss.
        boolean sameScores = metrics.rows() == training.rows()
                && Math.abs(value(metrics, Metric.LOG_LOSS) / value(training, Metric.LOG_LOSS) - 1) < 1e-9;
        return sameSource || sameScores;
    }

    List<Remark> all() {
        List<Remark> remarks = new ArrayList<>();
        leaks.forEach(leak -> remarks.add(new Remark(Tone.PROBLEM, "Likely leak", Names.sentence(leak))));
        if (!namesLeak() && isNearlyPerfect()) {
            remarks.add(caution(
                    "Nearly perfect", "Real data rarely is. Check that every column is known before the outcome is."));
        }
        Stream.of(overfitting(), calibration(), held(), fewPerTerm(), fewToJudge(), tuning())
                .flatMap(Optional::stream)
                .forEach(remarks::add);
        return remarks;
    }

    private Optional<Remark> overfitting() {
        Metrics training = model.summary().metrics();
        return when(
                value(training, Metric.AUC) - value(metrics, Metric.AUC) >= NOTABLE_AUC_DROP
                        && value(training, Metric.AUC) > value(metrics, Metric.AUC_HIGH),
                "Worse than in training",
                "AUC falls from %s on the training rows to %s here. %s"
                        .formatted(
                                Scorecard.text(training, Metric.AUC),
                                Scorecard.text(metrics, Metric.AUC),
                                findings.basis() == Findings.Basis.EVALUATION
                                        ? "The model is overfitted, or these rows differ from those."
                                        : "The model has learned some noise; fewer columns or a stronger penalty may help."));
    }

    // A ranking at chance has no meaningful slope, and a mean within sampling error of the base rate is no bias.
    private Optional<Remark> calibration() {
        double weight = 0;
        double expected = 0;
        for (Metrics.Decile decile : metrics.deciles()) {
            weight += decile.weight();
            expected += decile.weight() * decile.predicted();
        }
        double observed = metrics.confusion().positives();
        double variance = expected * (1 - expected / weight);
        if (Math.abs(observed - expected)
                > Math.max(3 * Math.sqrt(variance), 0.1 * Math.min(observed, weight - observed))) {
            return Optional.of(caution(
                    "Probabilities run too " + (expected > observed ? "high" : "low"),
                    "They average %s, while %s of the rows are positive."
                            .formatted(Numbers.percent(expected / weight), Numbers.percent(observed / weight))));
        }
        double slope = value(metrics, Metric.CALIBRATION_SLOPE);
        return when(
                (slope < 0.8 || slope > 1.25) && value(metrics, Metric.AUC_LOW) > 0.5,
                slope < 1 ? "Too sure of itself" : "Too timid",
                "The calibration slope is %s, where 1 is ideal: high and low probabilities are %s extreme than what happens."
                        .formatted(Scorecard.text(metrics, Metric.CALIBRATION_SLOPE), slope < 1 ? "more" : "less"));
    }

    private Optional<Remark> held() {
        String consequence = " A prior pulls those estimates towards no effect, so do not read much into their size.";
        if (model.summary().estimation().separation() == Estimation.Separation.ALL) {
            return Optional.of(caution(
                    "Every term is held",
                    "The terms separate the labels completely, or are too many for a plain fit." + consequence));
        }
        List<String> columnOfEach = Effect.all(model)
                .filter(effect -> effect.estimate().held())
                .map(Effect::column)
                .toList();
        List<String> columns = columnOfEach.stream().distinct().toList();
        List<String> names = new ArrayList<>(
                columns.stream().limit(MOST_NAMED).map(Names::quoted).toList());
        if (columns.size() > names.size()) {
            names.add(Wording.number(columns.size() - names.size()) + " more");
        }
        return when(
                !columns.isEmpty(),
                Wording.count(columnOfEach.size(), "held term"),
                "Some values of " + Names.series(names) + " go with only one label." + consequence);
    }

    // The rule of thumb of ten events for each term, which a penalty or prior makes moot.
    private Optional<Remark> fewPerTerm() {
        long free =
                Effect.all(model).filter(effect -> !effect.estimate().held()).count();
        double rarer = rarer(model.summary().metrics());
        return when(
                model.summary().estimation().penalty().equals("none") && rarer < FEWEST_ROWS_PER_TERM * free,
                "Few rows for so many terms",
                "Training had %s rows of the rarer label for %s. Below ten a term, estimates are unsteady; try --penalty l2."
                        .formatted(Numbers.weight(rarer), Wording.count(free, "free term")));
    }

    private Optional<Remark> fewToJudge() {
        double rarer = rarer(metrics);
        return when(
                !isUntested() && rarer > 0 && rarer < FEWEST_ROWS_TO_JUDGE,
                "A small test",
                "The rarer label has only " + Numbers.weight(rarer) + " of these rows, so every figure is rough.");
    }

    private Optional<Remark> tuning() {
        Summary.Validation validation = model.summary().validation();
        return when(
                findings.basis() == Findings.Basis.VALIDATION
                        && validation != null
                        && Warnings.choseThreshold(validation),
                "Tuned threshold",
                "It was chosen on these same rows, so precision and recall at it are a little optimistic.");
    }

    /** NaN if undefined, which fails every comparison. */
    static double value(Metrics metrics, Metric metric) {
        return metrics.get(metric).orElse(Double.NaN);
    }

    private static double rarer(Metrics metrics) {
        return Math.min(metrics.confusion().positives(), metrics.confusion().negatives());
    }

    private static Optional<Remark> when(boolean applies, String lead, String text) {
        return applies ? Optional.of(caution(lead, text)) : Optional.empty();
    }

    private static Remark caution(String lead, String text) {
        return new Remark(Tone.CAUTION, lead, text);
    }
}
