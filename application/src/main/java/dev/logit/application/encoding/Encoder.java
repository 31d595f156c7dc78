package dev.logit.application.encoding;

import static java.util.Objects.requireNonNull;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.Vocabulary;
import dev.logit.application.options.ColumnChoices;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.IndexRanks;
import dev.logit.domain.data.SparseRows;
import dev.logit.domain.error.LogitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns raw blocks into blocks. Columns of plain numbers are passed on, not copied.
 *
 * @param label the target's levels, or its numbers of successes
 * @param positive the code of the positive label
 * @param roleLanes as in the {@link Schema}
 */
record Encoder(
        IntakePlan plan,
        List<Lane.OfNumbers> numberLanes,
        List<Lane.OfLevels> codeLanes,
        Lane label,
        int positive,
        Map<IntakePlan.Role, Integer> roleLanes,
        IndexRanks sparseRanks)
        implements Dataset.Transform<Profile, Dataset.Transform<RawBlock, Block>> {
    @Override
    public Dataset.Transform<RawBlock, Block> apply(Profile profile) {
        return new Bound(profile);
    }

    /** The encoder for the blocks of one profile. It stays where they are, so it is never serialized. */
    private final class Bound implements Dataset.Transform<RawBlock, Block> {
        private final List<Function<RawBlock, double[]>> toNumbers = new ArrayList<>();
        private final List<Function<RawBlock, int[]>> toCodes = new ArrayList<>();
        private final Function<RawBlock, double[]> toLabels;
        private final Map<Integer, double[]> onesByLength = new ConcurrentHashMap<>();

        Bound(Profile profile) {
            for (Lane.OfNumbers lane : numberLanes) {
                toNumbers.add(lane.bind(profile.columns().get(lane.column()).vocabulary()));
            }
            for (Lane.OfLevels lane : codeLanes) {
                toCodes.add(lane.bind(profile.columns().get(lane.column()).vocabulary()));
            }
            Vocabulary labels = profile.columns().get(label.column()).vocabulary();
            toLabels = label instanceof Lane.OfLevels lane
                    ? lane.bind(labels).andThen(this::indicatePositive)
                    : ((Lane.OfNumbers) label).bind(labels);
        }

        @Override
        public Block apply(RawBlock raw) {
            double[][] numbers = new double[toNumbers.size()][];
            boolean[] hasGaps = new boolean[numbers.length];
            for (int lane = 0; lane < numbers.length; lane++) {
                numbers[lane] = toNumbers.get(lane).apply(raw);
                hasGaps[lane] = raw.columns()[numberLanes.get(lane).column()].codes() != null && hasGap(numbers[lane]);
            }
            int[][] codes = new int[toCodes.size()][];
            for (int lane = 0; lane < codes.length; lane++) {
                codes[lane] = toCodes.get(lane).apply(raw);
            }
            double[] ones = onesByLength.computeIfAbsent(raw.rows(), Vectors::ones);
            Block block =
                    new Block(raw.ordinal(), numbers, hasGaps, codes, rank(raw.sparse()), toLabels.apply(raw), ones);
            int[] kept = plan.missing() == ColumnChoices.Missing.FLAG ? null : completeRows(raw, block);
            boolean dropping = kept != null && kept.length < raw.rows();
            Block complete = kept != null && dropping ? block.select(kept) : block;
            return weigh(complete, row -> raw.locate(kept == null ? row : kept[row]));
        }

        private double[] indicatePositive(int[] codes) {
            double[] labels = new double[codes.length];
            for (int row = 0; row < codes.length; row++) {
                labels[row] = codes[row] == positive ? 1 : 0;
            }
            return labels;
        }
    }

    private @Nullable SparseRows rank(@Nullable SparseRows sparse) {
        if (sparse == null) {
            return null;
        }
        int[] ranks = new int[sparse.indexes().length];
        for (int entry = 0; entry < ranks.length; entry++) {
            ranks[entry] = sparseRanks.rankOf(sparse.indexes()[entry]);
        }
        return new SparseRows(sparse.starts(), ranks, sparse.values());
    }

    private int[] completeRows(RawBlock raw, Block block) {
        return block.rowsWhere(row -> {
            String column = columnWithGap(block, row);
            if (column != null && plan.missing() == ColumnChoices.Missing.ERROR) {
                throw LogitException.data(
                        "%s: column %s has no value. Fill it in, or use --missing flag or --missing drop."
                                .formatted(raw.locate(row), column));
            }
            return column == null;
        });
    }

    private @Nullable String columnWithGap(Block block, int row) {
        for (int lane = 0; lane < numberLanes.size(); lane++) {
            if (Double.isNaN(block.numbers()[lane][row])) {
                return plan.reads().get(numberLanes.get(lane).column()).name();
            }
        }
        for (int lane = 0; lane < codeLanes.size(); lane++) {
            if (block.codes()[lane][row] == codeLanes.get(lane).levels().gapCode()) {
                return plan.reads().get(codeLanes.get(lane).column()).name();
            }
        }
        return null;
    }

    /** A row of trials becomes one row with their weight, whose label is the share of successes. */
    private Block weigh(Block block, IntFunction<String> locate) {
        double[] frequencies = numbersOf(IntakePlan.Role.WEIGHT, block);
        double[] trials = numbersOf(IntakePlan.Role.TRIALS, block);
        double[] offsets = numbersOf(IntakePlan.Role.OFFSET, block);
        if (frequencies == null && trials == null && offsets == null) {
            return block;
        }
        double[] labels = block.labels().clone();
        double[] weights = (frequencies == null ? block.weights() : frequencies).clone();
        for (int row = 0; row < labels.length; row++) {
            String problem =
                    frequencies == null ? null : RowChecks.ofWeight(weights[row], nameOf(IntakePlan.Role.WEIGHT));
            if (problem == null && offsets != null) {
                problem = RowChecks.ofOffset(offsets[row], nameOf(IntakePlan.Role.OFFSET));
            }
            if (problem == null && trials != null) {
                problem = RowChecks.countTrials(labels, weights, row, trials[row], nameOf(IntakePlan.Role.TRIALS));
            }
            if (problem != null) {
                throw LogitException.data(locate.apply(row) + ": " + problem);
            }
        }
        return block.withResponse(labels, weights);
    }

    private double @Nullable [] numbersOf(IntakePlan.Role role, Block block) {
        Integer lane = roleLanes.get(role);
        return lane == null ? null : block.numbers()[lane];
    }

    private String nameOf(IntakePlan.Role role) {
        return requireNonNull(plan.nameOf(role));
    }

    private static boolean hasGap(double[] numbers) {
        for (double number : numbers) {
            if (Double.isNaN(number)) {
                return true;
            }
        }
        return false;
    }
}
