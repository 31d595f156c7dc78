package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Objective;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Problem;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Mini-batch stochastic gradient descent that converges. Each batch's gradient is corrected by what the same batch says
 * at an anchor whose full gradient is known, so the noise fades near the optimum (SVRG: Johnson and Zhang 2013; Xiao and
 * Zhang 2014). Anchors gather momentum, which is dropped when it overshoots (O'Donoghue and Candès 2015).
 */
public final class Sgd implements Optimizer {
    private static final Option BATCHES = new Option("batches", "16", "how many mini-batches make one pass");
    private static final int SMALLEST_BATCH = 256;

    @Override
    public String name() {
        return "sgd";
    }

    @Override
    public String description() {
        return "Variance-reduced stochastic gradient descent on seeded mini-batches";
    }

    @Override
    public List<Option> options() {
        return List.of(BATCHES);
    }

    @Override
    public boolean supportsL1() {
        return true;
    }

    @Override
    public int suitability(Shape shape) {
        return 5;
    }

    @Override
    public Solver solver(Settings settings) {
        int batches = (int) settings.number(BATCHES, 1, 100_000);
        return problem -> minimize(problem, batches);
    }

    private static double[] minimize(Problem problem, int batches) {
        SplittableRandom seeds = new SplittableRandom(problem.seed());
        Iterate anchor = Iterate.at(problem.objective(), problem.start());
        double[] lastEnd = anchor.coefficients();
        double rate = 1;
        double growth = 2;
        int run = 0;
        while (rate > 1e-12 && anchor.shouldLeave(problem, Double.NaN)) {
            double[] end = epoch(problem, anchor, rate, batches, seeds);
            double[] ahead = Vectors.plus(end, run / (run + 3.0), Vectors.plus(end, -1, lastEnd));
            Iterate next = Iterate.at(problem.objective(), ahead);
            if (anchor.changeTo(next, problem) < 0) {
                anchor = next;
                lastEnd = end;
                rate *= growth;
                run++;
            } else if (run > 0) {
                run = 0;
                rate *= 0.8;
            } else {
                // Even without momentum the objective rose: the rate has found its limit.
                rate /= 2;
                growth = 1.01;
            }
        }
        return anchor.coefficients();
    }

    private static double[] epoch(Problem problem, Iterate anchor, double rate, int batches, SplittableRandom seeds) {
        Objective objective = problem.objective();
        long rows = Math.max(SMALLEST_BATCH, Math.min(objective.rows() / batches, RoughProblem.mostRows(objective)));
        double[] coefficients = problem.penalty().descend(anchor.coefficients(), anchor.gradient(), rate);
        for (int step = 1; step < batches; step++) {
            Objective batch = objective.sample(rows, seeds.nextLong());
            double[] change =
                    Iterate.at(batch, anchor.coefficients()).gradientChangeTo(Iterate.at(batch, coefficients));
            coefficients = problem.penalty().descend(coefficients, Vectors.plus(anchor.gradient(), 1, change), rate);
        }
        return coefficients;
    }
}
