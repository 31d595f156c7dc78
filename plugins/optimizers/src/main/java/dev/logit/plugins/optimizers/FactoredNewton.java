package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Cholesky;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Objective;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Penalty;
import dev.logit.domain.optimize.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Newton's method that keeps a Hessian for as long as it serves. A Hessian costs several gradients, and one from a
 * sample or from an earlier point, corrected by secants, still gains a digit or more in each pass.
 */
final class FactoredNewton implements Optimizer.Solver {
    /** An old Hessian is kept while each step cuts the gap by this factor. */
    private static final double GOOD_PROGRESS = 10;

    private static final int SAMPLE_DIVISOR = 16;
    private static final int FEWEST_SAMPLED = 2048;
    private static final int SAMPLED_PER_TERM = 100;

    private final boolean sampling;
    private double @Nullable [][] hessian;

    FactoredNewton(boolean sampling) {
        this.sampling = sampling;
    }

    @Override
    public double[] minimize(Problem problem) {
        Objective objective = problem.objective();
        Penalty penalty = problem.penalty();
        Iterate point = Iterate.at(objective, hessian == null ? sampledStart(problem) : problem.start());
        boolean fresh = hessian == null;
        Cholesky factor = hessian == null ? refresh(problem, point) : factor(problem, hessian);
        SecantMemory memory = new SecantMemory(10);
        double lastGap = Double.POSITIVE_INFINITY;
        while (true) {
            double[] slopes = penalty.slopes(point.coefficients(), point.gradient());
            double[] step = memory.solve(Vectors.times(-1, slopes), factor::solve, objective.kernels());
            double gap = -Vectors.dot(slopes, step) / 2;
            if (fresh || gap * GOOD_PROGRESS < lastGap) {
                if (!point.shouldLeave(problem, gap)) {
                    return point.coefficients();
                }
                Iterate next = LineSearch.along(problem, point, step);
                if (next != null) {
                    memory.add(point, next, penalty);
                    point = next;
                    lastGap = gap;
                    fresh = false;
                    continue;
                }
                if (fresh) {
                    return point.coefficients();
                }
            }
            factor = refresh(problem, point);
            memory.clear();
            fresh = true;
        }
    }

    /** Solves the problem on a sample, itself started from a smaller one, and keeps the sample's Hessian. */
    private double[] sampledStart(Problem problem) {
        Objective objective = problem.objective();
        long fewest = Math.max(FEWEST_SAMPLED, (long) SAMPLED_PER_TERM * objective.size());
        // Past a few thousand rows a term, a larger sample saves no further pass, and it must fit in memory.
        long rows = Math.min(
                Math.max(fewest, objective.rows() / SAMPLE_DIVISOR),
                Math.min(40 * fewest, RoughProblem.mostRows(objective)));
        if (!sampling || rows < fewest || objective.rows() < 8 * rows) {
            return problem.start();
        }
        Objective sample = objective.sample(rows, problem.seed());
        double[] start = minimize(new RoughProblem(problem, sample));
        hessian = sample.hessian(start, Vectors.positions(start.length));
        return start;
    }

    private Cholesky refresh(Problem problem, Iterate point) {
        double[][] current =
                problem.objective().hessian(point.coefficients(), Vectors.positions(point.coefficients().length));
        hessian = current;
        return factor(problem, current);
    }

    private static Cholesky factor(Problem problem, double[][] hessian) {
        double[] ridge = problem.penalty().ridge(Vectors.positions(hessian.length));
        Cholesky factor = new Cholesky(hessian, ridge, problem.objective().kernels());
        if (factor.dependent().isEmpty()) {
            return factor;
        }
        // A term without curvature, as when its rows are far out in a tail, must still be able to come back.
        return new Cholesky(
                hessian,
                Vectors.plus(ridge, 1e-9, Vectors.ones(ridge.length)),
                problem.objective().kernels());
    }
}
