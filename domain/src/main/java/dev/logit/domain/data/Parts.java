package dev.logit.domain.data;

/** Decides into how many runs of blocks a pass is cut. Threads play no part in it, so they cannot change a sum. */
public final class Parts {
    private static final int MOST = 64;
    private static final int CELLS_PER_RESULT_NUMBER = 32;
    private static final int FEWEST_CELLS = 1 << 17;

    private Parts() {}

    /** As many as keep the making and merging of results cheap beside the work on the cells. */
    public static int count(int blocks, long cells, long resultSize) {
        long affordable = cells / Math.max(FEWEST_CELLS, CELLS_PER_RESULT_NUMBER * resultSize);
        // A power of two shares out evenly among the usual numbers of cores.
        int parts = Integer.highestOneBit((int) Math.max(2, Math.min(MOST, affordable)));
        return Math.max(1, Math.min(blocks, parts));
    }
}
