package dev.logit.domain.data;

import dev.logit.domain.algebra.Vectors;

/** A pass whose result is an array of sums. */
public interface SumPass<B> extends Pass<B, double[]> {
    /** The length of the array. */
    int sums();

    @Override
    default double[] start() {
        return new double[sums()];
    }

    @Override
    default void merge(double[] result, double[] later) {
        Vectors.add(result, 1, later);
    }

    @Override
    default long resultSize() {
        return sums();
    }
}
