package dev.logit.application.objective;

import dev.logit.domain.data.Block;
import dev.logit.domain.kernel.Kernels;
import java.io.Serializable;

/** A loss of each row's margin. The passes serve any, so a test for separation or a sandwich needs none of its own. */
@FunctionalInterface
public interface RowLoss extends Serializable {
    RowLoss LOGISTIC = new LogLoss();

    /** Returns the sum of the rows' weighted losses, and fills in their first and second derivatives. */
    double evaluate(Block block, double[] margins, double[] slopes, double[] curvatures, Kernels kernels);

    /** The loss that is fitted. */
    record LogLoss() implements RowLoss {
        @Override
        public double evaluate(Block block, double[] margins, double[] slopes, double[] curvatures, Kernels kernels) {
            return kernels.logistic(margins, block.labels(), block.weights(), slopes, curvatures, block.rows());
        }
    }
}
