package dev.logit.domain.data;

import java.io.Serializable;

/**
 * One sweep over a data set. Partial results may be made on other threads or machines, so a pass does not change itself.
 *
 * @param <B> the kind of block
 * @param <S> the mutable result
 */
public interface Pass<B, S extends Serializable> extends Serializable {
    /** The result for no blocks. */
    S start();

    void add(S result, B block);

    /** Adds the result of later blocks to that of earlier ones. */
    void merge(S result, S later);

    /** About how many numbers a result holds. Large results are made for fewer parts of the data. */
    default long resultSize() {
        return 1;
    }
}
