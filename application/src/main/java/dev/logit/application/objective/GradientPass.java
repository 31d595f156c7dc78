package dev.logit.application.objective;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Pass;
import dev.logit.domain.math.Sum;
import java.io.Serializable;

/** The loss and its gradient by slot, from one visit to each block. */
record GradientPass(Point point) implements Pass<Block, GradientPass.Result> {
    record Result(Sum loss, double[] gradient) implements Serializable {}

    @Override
    public Result start() {
        return new Result(new Sum(), new double[point.layout().slots()]);
    }

    @Override
    public void add(Result result, Block block) {
        Point.Rows rows = point.evaluate(block);
        result.loss().add(rows.loss());
        rows.matrix().addRows(rows.slopes(), result.gradient());
    }

    @Override
    public void merge(Result result, Result later) {
        result.loss().add(later.loss());
        Vectors.add(result.gradient(), 1, later.gradient());
    }

    @Override
    public long resultSize() {
        return point.layout().slots();
    }
}
