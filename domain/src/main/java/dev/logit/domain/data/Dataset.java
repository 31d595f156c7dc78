package dev.logit.domain.data;

import java.io.Serializable;
import java.util.List;

/**
 * Blocks in a fixed order, wherever they are kept. Results never depend on the number of threads.
 *
 * @param <B> the kind of block
 */
public interface Dataset<B> extends AutoCloseable {
    /** Folds a pass over all blocks, and merges the partial results in the order of the blocks. */
    <S extends Serializable> S aggregate(Pass<B, S> pass);

    /** Each block transformed, and kept where there is room. */
    <C> Dataset<C> map(Transform<B, C> transform);

    /** A much smaller data set that is kept in memory, made from each run of neighbouring blocks. */
    <C> Dataset<C> condense(Transform<Iterable<B>, List<C>> condenser);

    /** Each block transformed anew in every pass, so nothing is copied for long. */
    default <C> Dataset<C> view(Transform<B, C> transform) {
        return new View<>(this, transform);
    }

    /** Frees what this data set keeps for itself. */
    @Override
    default void close() {}

    /** A pure function that can travel to where the blocks are. */
    @FunctionalInterface
    interface Transform<F, T> extends Serializable {
        T apply(F from);
    }
}
