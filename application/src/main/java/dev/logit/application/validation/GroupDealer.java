package dev.logit.application.validation;

import dev.logit.application.design.LabelWeights;
import dev.logit.application.encoding.LabelTotals;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.math.Scramble;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Deals whole groups, the largest first, each to the part that most lacks its labels. */
record GroupDealer(int lane, int[] partOfGroup) implements Dataset.Transform<Block, Block> {
    static GroupDealer of(Dataset<Block> blocks, int lane, int groups, LabelTotals totals, Shares shares, long seed) {
        LabelWeights weights = blocks.aggregate(new Weighing(lane, groups));
        List<Integer> order = new ArrayList<>(IntStream.range(0, groups).boxed().toList());
        // Sizes count only to a factor of two, which leaves the seed something to shuffle.
        order.sort(Comparator.<Integer>comparingInt(group -> -Math.getExponent(weights.weight(group)))
                .thenComparingLong(group -> Scramble.mix(seed, group)));
        int parts = shares.folds() + (shares.holdout() > 0 ? 1 : 0);
        long filled = order.stream().filter(group -> weights.weight(group) > 0).count();
        if (filled < parts) {
            throw LogitException.data("%s cannot be dealt to %s. Use a smaller --cv, or another --group."
                    .formatted(Wording.count(filled, "group"), Wording.count(parts, "part")));
        }
        double[] positives = new double[parts];
        double[] negatives = new double[parts];
        int[] partOfGroup = new int[groups];
        for (int group : order) {
            double positive = weights.positive(group) / totals.positive();
            double negative = weights.negative(group) / totals.negative();
            int best = 0;
            for (int part = 1; part < parts; part++) {
                double fullness = (positive * positives[part] + negative * negatives[part]) / shares.of(part);
                best = fullness < (positive * positives[best] + negative * negatives[best]) / shares.of(best)
                        ? part
                        : best;
            }
            partOfGroup[group] = best;
            positives[best] += positive;
            negatives[best] += negative;
        }
        return new GroupDealer(lane, partOfGroup);
    }

    @Override
    public Block apply(Block block) {
        int[] parts = new int[block.rows()];
        for (int row = 0; row < parts.length; row++) {
            parts[row] = partOfGroup[block.codes()[lane][row]];
        }
        return block.withCodes(parts);
    }

    private record Weighing(int lane, int groups) implements Pass<Block, LabelWeights> {
        @Override
        public LabelWeights start() {
            return new LabelWeights(groups);
        }

        @Override
        public void add(LabelWeights weights, Block block) {
            weights.add(block.codes()[lane], block);
        }

        @Override
        public void merge(LabelWeights weights, LabelWeights later) {
            weights.merge(later);
        }

        @Override
        public long resultSize() {
            return 2L * groups;
        }
    }
}
