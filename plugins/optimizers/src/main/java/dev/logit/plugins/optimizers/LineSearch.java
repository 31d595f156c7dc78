package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Problem;
import java.util.Arrays;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Shortens a step until the objective falls by enough (Armijo 1966). */
final class LineSearch {
    private static final double ENOUGH = 1e-4;
    private static final int MOST_TRIES = 60;

    private LineSearch() {}

    /** The first acceptable point along a step, or null if there is none. */
    static @Nullable Iterate along(Problem problem, Iterate from, double[] step) {
        return search(problem, from, length -> Vectors.plus(from.coefficients(), length, step));
    }

    /** The same along any path that starts at the point for length 0. */
    static @Nullable Iterate search(Problem problem, Iterate from, DoubleFunction<double[]> path) {
        double length = 1;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            double[] target = path.apply(length);
            if (Arrays.equals(target, from.coefficients())) {
                break;
            }
            double promised = Vectors.dot(from.gradient(), Vectors.plus(target, -1, from.coefficients()))
                    + problem.penalty().change(from.coefficients(), target);
            if (promised < 0) {
                Iterate next = Iterate.at(problem.objective(), target);
                double change = from.changeTo(next, problem);
                if (change <= ENOUGH * promised) {
                    return next;
                }
                // The minimum of the parabola through both ends, within bounds.
                double share = promised / (2 * (promised - change));
                length *= share > 0.1 ? Math.min(0.5, share) : 0.1;
            } else {
                length /= 2;
            }
        }
        return null;
    }
}
