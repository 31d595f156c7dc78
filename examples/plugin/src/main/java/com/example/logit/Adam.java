package com.example.logit;

import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Problem;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;
import java.util.List;

/**
 * Adam (Kingma and Ba 2015) on all rows at once. At a fixed rate it circles the optimum without reaching it, so here a
 * step that raises the cost also drops the momentum and cuts the rate, which otherwise grows slowly.
 */
public final class Adam implements Optimizer {
    private static final Option RATE = new Option("rate", "0.1", "The length of the first step");
    private static final double MEAN_DECAY = 0.99;
    private static final double SQUARE_DECAY = 0.999;
    private static final double EPSILON = 1e-12;
    private static final double ROUNDING = 1e-14;

    @Override
    public String name() {
        return "adam";
    }

    @Override
    public String description() {
        return "Gradient descent with momentum and a step size for each term";
    }

    @Override
    public List<Option> options() {
        return List.of(RATE);
    }

    @Override
    public Solver solver(Settings settings) {
        double rate = settings.number(RATE, 1e-6, 10);
        return problem -> minimize(problem, rate);
    }

    private static double[] minimize(Problem problem, double firstRate) {
        double[] coefficients = problem.start();
        double[] gradient = new double[coefficients.length];
        double[] mean = new double[coefficients.length];
        double[] square = new double[coefficients.length];
        double rate = firstRate;
        double previousCost = Double.POSITIVE_INFINITY;
        for (int step = 1; ; step++) {
            double loss = problem.objective().lossAndGradient(coefficients, gradient);
            if (!problem.proceed(coefficients, loss, gradient)) {
                return coefficients;
            }
            double cost = loss + problem.penalty().value(coefficients);
            // Close to the optimum, rounding alone can raise the cost.
            boolean overshot = cost > previousCost * (1 + ROUNDING);
            previousCost = cost;
            rate *= overshot ? 0.7 : 1.005;

            double[] slopes = problem.penalty().slopes(coefficients, gradient);
            for (int term = 0; term < slopes.length; term++) {
                mean[term] = (overshot ? 0 : MEAN_DECAY * mean[term]) + (1 - MEAN_DECAY) * slopes[term];
                square[term] = SQUARE_DECAY * square[term] + (1 - SQUARE_DECAY) * slopes[term] * slopes[term];
                // Both averages start at zero, which these divisions make up for.
                double direction = mean[term] / (1 - Math.pow(MEAN_DECAY, step));
                double scale = Math.sqrt(square[term] / (1 - Math.pow(SQUARE_DECAY, step)));
                coefficients[term] -= rate * direction / (scale + EPSILON);
            }
        }
    }
}
