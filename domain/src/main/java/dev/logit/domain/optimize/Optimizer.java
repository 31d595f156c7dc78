package dev.logit.domain.optimize;

import dev.logit.domain.plugin.Plugin;
import dev.logit.domain.plugin.Settings;

/** A way to find the coefficients that minimise loss plus penalty. */
public interface Optimizer extends Plugin {
    /** Whether it handles an L1 penalty, and so reaches exact zeros. All optimizers handle L2. */
    default boolean supportsL1() {
        return false;
    }

    /** Its bid for a problem that it supports when the user names no optimizer. The highest wins; 0 never does. */
    default int suitability(Shape shape) {
        return 0;
    }

    /** A solver for problems that share one objective, such as the steps of a penalty path. */
    Solver solver(Settings settings);

    /** May remember what it learned of the objective from one problem to the next. */
    @FunctionalInterface
    interface Solver {
        /** Returns the coefficients. The core verifies them on all rows. */
        double[] minimize(Problem problem);
    }

    /**
     * What is known of a problem before it is solved.
     *
     * @param entriesPerRow how many terms are not zero in an average row
     */
    record Shape(long rows, int terms, double entriesPerRow, boolean hasL1) {
        public static Shape of(Objective objective, boolean hasL1) {
            return new Shape(objective.rows(), objective.size(), objective.entriesPerRow(), hasL1);
        }

        /** Whether a Hessian and its factor cost no more than the passes over the rows that they save. */
        public boolean isNarrow() {
            double factoring = Math.pow(terms, 3) / 6;
            return terms <= 5000 && factoring <= 1e8 + 100 * (double) rows * entriesPerRow;
        }
    }
}
