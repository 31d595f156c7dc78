package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.ConjugateGradients;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.NewtonSystem;
import dev.logit.domain.optimize.Penalty;
import dev.logit.domain.optimize.Problem;

/** Newton's method whose steps come from a few preconditioned conjugate gradients (Lin, Weng and Keerthi 2008). */
final class TruncatedNewton {
    private static final int MOST_PRODUCTS = 500;

    /** The solve ends once a product gains less than this share of the mean so far (Nash 2000). */
    private static final double WORTHWHILE = 0.1;

    private TruncatedNewton() {}

    static double[] minimize(Problem problem) {
        Penalty penalty = problem.penalty();
        int[] terms = Vectors.positions(problem.objective().size());
        Iterate point = Iterate.at(problem.objective(), problem.start());
        while (point.shouldLeave(problem, Double.NaN)) {
            double[] descent = Vectors.times(-1, penalty.slopes(point.coefficients(), point.gradient()));
            ConjugateGradients solver =
                    NewtonSystem.of(problem.objective(), point.coefficients(), terms, penalty.ridge(terms), descent);
            int products = 1;
            while (products * solver.step() > WORTHWHILE * solver.decrease() && products < MOST_PRODUCTS) {
                products++;
            }
            Iterate next = LineSearch.along(problem, point, solver.solution());
            if (next == null) {
                break;
            }
            point = next;
        }
        return point.coefficients();
    }
}
