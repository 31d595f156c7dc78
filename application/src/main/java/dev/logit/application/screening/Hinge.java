package dev.logit.application.screening;

import dev.logit.application.objective.RowLoss;
import dev.logit.domain.data.Block;
import dev.logit.domain.kernel.Kernels;

/**
 * The loss {@code (1 - m)² / 2} of a margin m toward the row's own label, for rows whose margin is under a limit.
 * Unlike log loss, it always attains its minimum. Its Hessian is the Gram matrix of the rows under the limit.
 */
record Hinge(double limit) implements RowLoss {
    /** The squared hinge itself. */
    static final Hinge SQUARED = new Hinge(1);

    /** Counts the rows that fall short by more than rounding could explain. */
    static final Hinge CLEARLY_SHORT = new Hinge(0.99);

    @Override
    public double evaluate(Block block, double[] margins, double[] slopes, double[] curvatures, Kernels kernels) {
        double loss = 0;
        for (int row = 0; row < margins.length; row++) {
            double margin = margins[row];
            double positive = margin < limit ? block.weights()[row] * block.labels()[row] : 0;
            double negative = -margin < limit ? block.weights()[row] * (1 - block.labels()[row]) : 0;
            loss += positive * (1 - margin) * (1 - margin) + negative * (1 + margin) * (1 + margin);
            slopes[row] = negative * (1 + margin) - positive * (1 - margin);
            curvatures[row] = positive + negative;
        }
        return loss / 2;
    }
}
