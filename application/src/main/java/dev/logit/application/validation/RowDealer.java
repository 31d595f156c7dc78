package dev.logit.application.validation;

import static java.util.Objects.requireNonNull;

import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import dev.logit.domain.math.Scramble;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Deals the rows of each label to the parts in a seeded shuffle, so that each part gets its share of both. A row's part
 * depends on its rank among the rows of its label, and not on how the table was cut into blocks.
 *
 * @param before for each block by ordinal, the negative and positive rows in earlier ones
 * @param totals the negative and positive rows
 */
record RowDealer(Map<Long, long[]> before, long[] totals, Shares shares, long seed)
        implements Dataset.Transform<Block, Block> {
    static RowDealer of(Dataset<Block> blocks, Shares shares, long seed) {
        Map<Long, long[]> before = new HashMap<>();
        long[] totals = new long[2];
        for (long[] block : blocks.aggregate(new Counting()).blocks()) {
            before.put(block[2], totals.clone());
            totals[0] += block[0];
            totals[1] += block[1];
        }
        return new RowDealer(before, totals, shares, seed);
    }

    @Override
    public Block apply(Block block) {
        long[] ranks = requireNonNull(before.get(block.ordinal())).clone();
        int[] parts = new int[block.rows()];
        for (int row = 0; row < parts.length; row++) {
            if (block.weights()[row] > 0) {
                int label = stratum(block, row);
                long place =
                        Scramble.shuffle(Scramble.mix(seed, label), ranks[label]++, totals[label]) - heldOut(label);
                // Positives carry on where negatives end, so that folds differ by at most one row.
                long dealt = label == 0 ? 0 : totals[0] - heldOut(0);
                parts[row] = place < 0 ? shares.holdoutPart() : (int) ((place + dealt) % shares.folds());
            }
        }
        return block.withCodes(parts);
    }

    private long heldOut(int label) {
        return shares.holdout() == 0
                ? 0
                : Math.min(totals[label] - 1, Math.max(1, Math.round(shares.holdout() * totals[label])));
    }

    private static int stratum(Block block, int row) {
        return block.labels()[row] >= 0.5 ? 1 : 0;
    }

    /** For each block: its negative rows, its positive rows, and its ordinal. */
    private record Counts(List<long[]> blocks) implements Serializable {}

    private record Counting() implements Pass<Block, Counts> {
        @Override
        public Counts start() {
            return new Counts(new ArrayList<>());
        }

        @Override
        public void add(Counts counts, Block block) {
            long[] rows = {0, 0, block.ordinal()};
            for (int row = 0; row < block.rows(); row++) {
                rows[stratum(block, row)] += block.weights()[row] > 0 ? 1 : 0;
            }
            counts.blocks().add(rows);
        }

        @Override
        public void merge(Counts counts, Counts later) {
            counts.blocks().addAll(later.blocks());
        }
    }
}
