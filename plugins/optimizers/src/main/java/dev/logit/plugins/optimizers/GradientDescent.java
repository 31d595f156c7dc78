package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Problem;
import dev.logit.domain.plugin.Settings;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * The textbook method: step against the gradient, and repeat.
 *
 * <p>There is no learning rate to tune. Each step's length is the inverse of the curvature that the last step met
 * (Barzilai and Borwein 1988). Such steps may rise for a while on their way down, so one is only halved if it rises above
 * all of the last few (Grippo, Lampariello and Lucidi 1986). The penalty is applied after the step, by shrinking, which is
 * what brings terms exactly to zero under L1.
 */
public final class GradientDescent implements Optimizer {
    private static final int REMEMBERED_VALUES = 20;

    @Override
    public String name() {
        return "gradient-descent";
    }

    @Override
    public String description() {
        return "Plain gradient descent with a step that tunes itself: for reading and teaching";
    }

    @Override
    public boolean supportsL1() {
        return true;
    }

    @Override
    public int suitability(Shape shape) {
        return 10;
    }

    @Override
    public Solver solver(Settings settings) {
        return GradientDescent::minimize;
    }

    private static double[] minimize(Problem problem) {
        Iterate point = Iterate.at(problem.objective(), problem.start());
        Deque<Double> recent = new ArrayDeque<>(List.of(valueOf(point, problem)));
        double rate = 1;
        while (point.shouldLeave(problem, Double.NaN)) {
            double ceiling = Collections.max(recent);
            Iterate next = descend(problem, point, rate);
            while (!(valueOf(next, problem) <= ceiling + 1e-14 * Math.abs(ceiling)) && rate > 0) {
                rate /= 2;
                next = descend(problem, point, rate);
            }
            double[] step = point.stepTo(next);
            double squaredLength = Vectors.dot(step, step);
            if (!(squaredLength > 0)) {
                break;
            }
            double curvature = Vectors.dot(step, point.gradientChangeTo(next)) / squaredLength;
            rate = curvature > 0 ? 1 / curvature : 2 * rate;
            point = next;
            recent.addLast(valueOf(point, problem));
            if (recent.size() > REMEMBERED_VALUES) {
                recent.removeFirst();
            }
        }
        return point.coefficients();
    }

    private static Iterate descend(Problem problem, Iterate point, double rate) {
        return Iterate.at(problem.objective(), problem.penalty().descend(point.coefficients(), point.gradient(), rate));
    }

    private static double valueOf(Iterate point, Problem problem) {
        return point.loss() + problem.penalty().value(point.coefficients());
    }
}
