package dev.logit.application.objective;

import dev.logit.domain.data.Block;
import dev.logit.domain.data.SumPass;

/** The Hessian times a vector, by slot. */
record HessianTimesPass(Point point, double[] vector) implements SumPass<Block> {
    @Override
    public int sums() {
        return point.layout().slots();
    }

    @Override
    public void add(double[] sums, Block block) {
        Point.Rows rows = point.evaluate(block);
        double[] factors = rows.matrix().times(vector);
        point.kernels().scaleCentred(factors, 0, rows.curvatures(), factors, factors.length);
        rows.matrix().addRows(factors, sums);
    }
}
