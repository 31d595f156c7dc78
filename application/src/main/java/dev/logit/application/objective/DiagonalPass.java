package dev.logit.application.objective;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Pass;
import java.io.Serializable;

/** For each slot, the sums of curvature times its value and times its square. */
record DiagonalPass(Point point) implements Pass<Block, DiagonalPass.Result> {
    record Result(double[] values, double[] squares) implements Serializable {}

    @Override
    public Result start() {
        return new Result(
                new double[point.layout().slots()], new double[point.layout().slots()]);
    }

    @Override
    public void add(Result result, Block block) {
        Point.Rows rows = point.evaluate(block);
        rows.matrix().addRows(rows.curvatures(), result.values());
        rows.matrix().addSquaredRows(rows.curvatures(), result.squares());
    }

    @Override
    public void merge(Result result, Result later) {
        Vectors.add(result.values(), 1, later.values());
        Vectors.add(result.squares(), 1, later.squares());
    }

    @Override
    public long resultSize() {
        return 2L * point.layout().slots();
    }
}
