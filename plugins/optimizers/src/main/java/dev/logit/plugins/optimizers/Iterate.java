package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.optimize.Objective;
import dev.logit.domain.optimize.Problem;

/** Coefficients with their loss and its gradient. */
record Iterate(double[] coefficients, double loss, double[] gradient) {
    /** Losses that agree this closely differ mostly by rounding. */
    private static final double ROUNDING = 1e-12;

    /** A step that changes the log-likelihood by less is a few thousandths of a standard error, and as good as quadratic. */
    private static final double TINY = 1e-5;

    /** Costs one pass. */
    static Iterate at(Objective objective, double[] coefficients) {
        double[] gradient = new double[coefficients.length];
        return new Iterate(coefficients, objective.lossAndGradient(coefficients, gradient), gradient);
    }

    boolean shouldLeave(Problem problem, double gap) {
        return problem.proceed(coefficients, loss, gradient, gap);
    }

    double[] stepTo(Iterate next) {
        return Vectors.plus(next.coefficients, -1, coefficients);
    }

    double[] gradientChangeTo(Iterate next) {
        return Vectors.plus(next.gradient, -1, gradient);
    }

    /** The change in loss plus penalty. Close to the optimum, gradients still show what the losses cannot. */
    double changeTo(Iterate next, Problem problem) {
        double change = next.loss - loss;
        if (Math.abs(change)
                < Math.max(ROUNDING * Math.abs(loss), TINY / problem.objective().rows())) {
            change = Vectors.dot(Vectors.plus(gradient, 1, next.gradient), stepTo(next)) / 2;
        }
        return change + problem.penalty().change(coefficients, next.coefficients);
    }
}
