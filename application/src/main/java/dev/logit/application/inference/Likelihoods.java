package dev.logit.application.inference;

import dev.logit.application.encoding.LabelTotals;
import dev.logit.application.encoding.Schema;
import dev.logit.application.fitting.Setup;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.objective.DatasetObjective;
import dev.logit.application.objective.RowLoss;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.SumPass;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.model.Summary;
import dev.logit.domain.optimize.Objective;
import java.util.BitSet;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedGamma;

/** Deviance and what is derived from it, as R's {@code glm} defines them. */
public final class Likelihoods {
    private Likelihoods() {}

    /**
     * The statistics of a fit.
     *
     * @param loss its mean log loss
     */
    public static Summary.Likelihood of(Schema schema, Setup setup, double loss) {
        DatasetObjective likelihood = setup.likelihood();
        int trialsLane = schema.laneOf(IntakePlan.Role.TRIALS);
        double weight = setup.weight();
        double[] grouped = trialsLane == Schema.NO_LANE
                ? new double[] {0, 0, weight}
                : likelihood.blocks().aggregate(new Grouped(trialsLane));
        double nullLoss = nullLoss(setup);
        double minusTwiceLogLikelihood = 2 * (weight * loss - grouped[Grouped.COMBINATIONS]);
        int terms = likelihood.size();
        double chiSquared = Math.max(0, 2 * weight * (nullLoss - loss));
        return new Summary.Likelihood(
                2 * (weight * loss - grouped[Grouped.SATURATED]),
                2 * (weight * nullLoss - grouped[Grouped.SATURATED]),
                minusTwiceLogLikelihood + 2 * terms,
                minusTwiceLogLikelihood + Math.log(grouped[Grouped.ROWS]) * terms,
                1 - loss / nullLoss,
                terms - 1,
                terms == 1 ? null : RegularizedGamma.Q.value((terms - 1) / 2.0, chiSquared / 2));
    }

    /** The least loss of the intercept alone. With an offset that has no closed form, but its slope is monotone. */
    private static double nullLoss(Setup setup) {
        LabelTotals totals = setup.likelihood().totals();
        if (setup.design().layout().offsetLane() == Schema.NO_LANE) {
            return Logistic.logLoss(totals.positive() / totals.weight(), setup.intercept());
        }
        BitSet others = new BitSet();
        others.set(1, setup.design().size());
        Objective alone = setup.likelihood().with(setup.design().without(others), RowLoss.LOGISTIC);
        double[] intercept = {setup.intercept()};
        double[] slope = new double[1];
        double loss = alone.lossAndGradient(intercept, slope);
        double reach = 2;
        for (int steps = 0; steps < 200 && Math.abs(slope[0]) > 1e-9 * loss; steps++) {
            double before = slope[0];
            double step = before / alone.hessian(intercept, new int[] {0})[0][0];
            intercept[0] -= Math.max(-reach, Math.min(reach, step));
            loss = alone.lossAndGradient(intercept, slope);
            reach *= slope[0] * before < 0 ? 0.5 : 1.5;
        }
        return loss;
    }

    /** What rows of several trials add: the loss of a perfect fit, the log of the orders of successes, and a count. */
    private record Grouped(int trialsLane) implements SumPass<Block> {
        static final int SATURATED = 0;
        static final int COMBINATIONS = 1;
        static final int ROWS = 2;

        @Override
        public int sums() {
            return 3;
        }

        @Override
        public void add(double[] sums, Block block) {
            for (int row = 0; row < block.rows(); row++) {
                double weight = block.weights()[row];
                double share = block.labels()[row];
                double trials = block.numbers()[trialsLane][row];
                sums[ROWS] += weight > 0 ? weight / trials : 0;
                if (weight > 0 && share > 0 && share < 1) {
                    double orders = LogGamma.value(trials + 1)
                            - LogGamma.value(share * trials + 1)
                            - LogGamma.value((1 - share) * trials + 1);
                    sums[SATURATED] += weight * Logistic.logLoss(share, Logistic.logit(share));
                    sums[COMBINATIONS] += weight / trials * orders;
                }
            }
        }
    }
}
