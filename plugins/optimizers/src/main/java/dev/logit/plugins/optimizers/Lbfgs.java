package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.ConjugateGradients;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Objective;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Penalty;
import dev.logit.domain.optimize.Problem;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;
import java.util.List;
import java.util.function.UnaryOperator;

/** Limited-memory BFGS (Liu and Nocedal 1989), kept within an orthant under an L1 penalty (Andrew and Gao 2007). */
public final class Lbfgs implements Optimizer {
    private static final Option MEMORY = new Option("memory", "10", "how many steps shape the curvature");

    private static final int FIRST_DIAGONAL = 16;

    @Override
    public String name() {
        return "lbfgs";
    }

    @Override
    public String description() {
        return "L-BFGS, with OWL-QN for L1: one cheap pass a step, for very many terms";
    }

    @Override
    public List<Option> options() {
        return List.of(MEMORY);
    }

    @Override
    public boolean supportsL1() {
        return true;
    }

    @Override
    public int suitability(Shape shape) {
        return 60;
    }

    @Override
    public Solver solver(Settings settings) {
        int capacity = (int) settings.number(MEMORY, 1, 1000);
        return problem -> minimize(problem, new SecantMemory(capacity));
    }

    private static double[] minimize(Problem problem, SecantMemory memory) {
        Objective objective = problem.objective();
        Iterate point = Iterate.at(objective, problem.start());
        // Terms are scaled alike, so they start with one curvature. Only a slow fit is worth passes to learn more.
        double[] diagonal = Vectors.times(Math.min(0.25, Math.abs(point.loss()) / 3), Vectors.ones(objective.size()));
        for (int iteration = 0; ; iteration++) {
            if (iteration >= FIRST_DIAGONAL && Integer.bitCount(iteration) == 1) {
                diagonal = objective.hessianDiagonal(point.coefficients());
            }
            double[] slopes = problem.penalty().slopes(point.coefficients(), point.gradient());
            double[] step = step(problem, point, slopes, diagonal, memory);
            if (!point.shouldLeave(problem, -Vectors.dot(slopes, step) / 2)) {
                return point.coefficients();
            }
            double[] from = point.coefficients();
            Iterate next = LineSearch.search(
                    problem, point, length -> withinOrthant(from, length, step, slopes, problem.penalty()));
            if (next != null) {
                memory.add(point, next, problem.penalty());
                point = next;
            } else if (memory.isEmpty()) {
                return from;
            } else {
                memory.clear();
            }
        }
    }

    /** The quasi-Newton step among the terms that are free to move. */
    private static double[] step(
            Problem problem, Iterate point, double[] slopes, double[] diagonal, SecantMemory memory) {
        int[] free = problem.penalty().freeTerms(point.coefficients(), point.gradient());
        double[] curvatures = problem.penalty().ridge(free);
        for (int position = 0; position < free.length; position++) {
            curvatures[position] += diagonal[free[position]] + 1e-12;
        }
        UnaryOperator<double[]> inverse = ConjugateGradients.dividingBy(curvatures);
        SecantMemory known = memory.among(free);
        double scale = known.scaleOf(inverse);
        double[] uphill = known.solve(
                Vectors.select(slopes, free),
                vector -> Vectors.times(scale, inverse.apply(vector)),
                problem.objective().kernels());
        return Vectors.spread(Vectors.times(-1, uphill), free, slopes.length);
    }

    /** A penalised term stops at zero rather than cross it, and leaves zero only downhill. */
    private static double[] withinOrthant(
            double[] from, double length, double[] step, double[] slopes, Penalty penalty) {
        double[] to = Vectors.plus(from, length, step);
        for (int term = 0; penalty.hasL1() && term < to.length; term++) {
            double side = from[term] == 0 ? -slopes[term] : from[term];
            if (penalty.l1(term) > 0 && to[term] * side <= 0) {
                to[term] = 0;
            }
        }
        return to;
    }
}
