package dev.logit.domain.metrics;

import dev.logit.domain.data.Dataset;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.math.Normal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Measures scored rows in three passes and bounded memory. There must be a row with weight. */
public final class Assessor {
    private final Totals totals;
    private final Ranking ranking;
    private final Curves curves;
    private final Kernels kernels;
    private final Map<Metric, Double> values = new EnumMap<>(Metric.class);
    private final Map<Metric, String> undefined = new EnumMap<>(Metric.class);

    private Assessor(Dataset<Scores> scores, double threshold, Kernels kernels) {
        this.totals = Totals.of(scores, threshold, kernels);
        this.ranking = Ranking.of(scores, totals);
        this.curves = new Curves(ranking);
        this.kernels = kernels;
    }

    public static Assessment assess(Dataset<Scores> scores, double threshold, Kernels kernels) {
        return new Assessor(scores, threshold, kernels).assessment();
    }

    /** The threshold at which a merit is greatest on these rows. */
    public static double bestThreshold(Dataset<Scores> scores, ToDoubleFunction<Confusion> merit, Kernels kernels) {
        return new Assessor(scores, 0.5, kernels).curves.best(merit);
    }

    private Assessment assessment() {
        List<Metrics.Decile> deciles = curves.deciles();
        addLosses();
        addDecisions();
        addRanks();
        Double lift = deciles.get(0).lift();
        put(Metric.LIFT, lift == null ? Double.NaN : lift, "no row is positive");
        Metrics metrics = new Metrics(totals.rows(), values, undefined, totals.confusion(), deciles);
        return new Assessment(metrics, curves.curve(), curves.grid(), curves.histogram());
    }

    private void addLosses() {
        Confusion all = totals.confusion();
        double rate = all.positives() / (all.positives() + all.negatives());
        put(Metric.LOG_LOSS, totals.logLoss(), "the scores overflow");
        put(Metric.BRIER, totals.brier(), "the scores overflow");
        values.put(Metric.BASE_RATE, rate);
        values.put(Metric.BASE_LOG_LOSS, rate == 0 || rate == 1 ? 0 : Logistic.logLoss(rate, Logistic.logit(rate)));
        values.put(Metric.BASE_BRIER, rate * (1 - rate));
    }

    private void addDecisions() {
        Confusion all = totals.confusion();
        values.put(Metric.ACCURACY, (all.truePositives() + all.trueNegatives()) / (all.positives() + all.negatives()));
        put(Metric.PRECISION, all.truePositives() / all.flagged(), "no row is predicted positive");
        put(Metric.RECALL, all.truePositives() / all.positives(), "no row is positive");
        put(
                Metric.F1,
                2 * all.truePositives() / (all.flagged() + all.positives()),
                "no row is positive or predicted so");
    }

    private void addRanks() {
        double positives = totals.confusion().positives();
        double negatives = totals.confusion().negatives();
        String oneLabel = "all rows have the same label";
        boolean both = positives > 0 && negatives > 0;
        Discrimination order = Discrimination.of(ranking, positives, negatives);
        double reach = Normal.REACH_95 * Math.sqrt(order.aucVariance());
        put(Metric.AUC, both ? order.auc() : Double.NaN, oneLabel);
        put(Metric.AUC_LOW, Math.max(0, order.auc() - reach), both ? "a label has only one row" : oneLabel);
        put(Metric.AUC_HIGH, Math.min(1, order.auc() + reach), both ? "a label has only one row" : oneLabel);
        put(Metric.AUC_ERROR_BOUND, ranking.uncertainPairs() / 2 / positives / negatives, oneLabel);
        put(Metric.AVERAGE_PRECISION, order.averagePrecision(), "no row is positive");
        put(Metric.KS, both ? order.ks() : Double.NaN, oneLabel);
        Calibration line = Calibration.of(ranking, kernels).orElse(new Calibration(Double.NaN, Double.NaN));
        String noLine =
                !both ? oneLabel : ranking.size() == 1 ? "all scores are equal" : "the scores separate the labels";
        put(Metric.CALIBRATION_SLOPE, line.slope(), noLine);
        put(Metric.CALIBRATION_INTERCEPT, line.intercept(), noLine);
    }

    private void put(Metric metric, double value, String reasonIfUndefined) {
        if (Double.isFinite(value)) {
            values.put(metric, value);
        } else {
            undefined.put(metric, reasonIfUndefined);
        }
    }
}
