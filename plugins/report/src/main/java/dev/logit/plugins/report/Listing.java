package dev.logit.plugins.report;

import java.util.List;
import java.util.function.Function;

/**
 * A list cut to size: a few items in view, more behind a disclosure, and the rest only counted.
 *
 * @param omitted how many items the report does not hold
 */
record Listing<T>(List<T> open, List<T> folded, long omitted) {
    static final int MOST = 1000;

    private static final int OPEN = 25;
    private static final int FEWEST_FOLDED = 10;

    /** The first items in their order; only those that are kept get described. */
    static <S, T> Listing<T> of(List<S> items, Function<S, T> describe) {
        return of(items, items.size(), describe);
    }

    /** As above, where the items are the first of a larger total. */
    static <S, T> Listing<T> of(List<S> items, long total, Function<S, T> describe) {
        List<T> kept = items.stream().limit(MOST).map(describe).toList();
        int open = kept.size() < OPEN + FEWEST_FOLDED ? kept.size() : OPEN;
        return new Listing<>(kept.subList(0, open), kept.subList(open, kept.size()), total - kept.size());
    }

    boolean isEmpty() {
        return open.isEmpty();
    }
}
