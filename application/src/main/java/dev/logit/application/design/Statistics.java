package dev.logit.application.design;

import dev.logit.application.encoding.Schema;
import dev.logit.application.encoding.Variable;
import dev.logit.application.intake.IntakePlan;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import dev.logit.domain.kernel.Kernels;
import java.io.Serializable;
import java.util.Arrays;

/** All that is learned about the columns from the training rows before a fit. It takes one pass. */
public final class Statistics implements Serializable {
    private final NumberStatistics[] numbers;
    private final LabelWeights[] levels;
    private final SparseStatistics sparse;

    private Statistics(Gathering shape) {
        numbers = new NumberStatistics[shape.numberLanes()];
        for (int lane = 0; lane < numbers.length; lane++) {
            numbers[lane] = new NumberStatistics();
        }
        levels = new LabelWeights[shape.codeCounts().length];
        for (int lane = 0; lane < levels.length; lane++) {
            levels[lane] = new LabelWeights(shape.codeCounts()[lane]);
        }
        sparse = new SparseStatistics(shape.sparseIndexes());
    }

    public static Statistics of(Schema schema, Dataset<Block> blocks, Kernels kernels) {
        int[] codeCounts = new int[schema.variables().size()];
        int categories = 0;
        for (Variable variable : schema.variables()) {
            if (variable.levels() != null) {
                codeCounts[categories++] = variable.levels().size() + 1;
            }
        }
        int numberLanes = Math.max(codeCounts.length - categories, schema.laneOf(IntakePlan.Role.OFFSET) + 1);
        return blocks.aggregate(new Gathering(
                numberLanes, Arrays.copyOf(codeCounts, categories), schema.sparseIndexes().length, kernels));
    }

    /** By lane. */
    public NumberStatistics numbers(int lane) {
        return numbers[lane];
    }

    /** By code, the gap last. */
    public LabelWeights levels(Variable category) {
        return levels[category.lane()];
    }

    SparseStatistics sparse() {
        return sparse;
    }

    private record Gathering(int numberLanes, int[] codeCounts, int sparseIndexes, Kernels kernels)
            implements Pass<Block, Statistics> {
        @Override
        public Statistics start() {
            return new Statistics(this);
        }

        @Override
        public void add(Statistics statistics, Block block) {
            int rows = block.rows();
            if (rows == 0) {
                return;
            }
            double[] scratch = Vectors.ones(rows);
            double weight = kernels.dotCentred(block.weights(), 0, scratch, rows);
            boolean allCount = Vectors.range(block.weights())[0] > 0;
            for (int lane = 0; lane < numberLanes; lane++) {
                boolean whole = allCount && !block.hasGaps()[lane];
                statistics.numbers[lane].add(block.numbers()[lane], block, whole, weight, kernels, scratch);
            }
            for (int lane = 0; lane < codeCounts.length; lane++) {
                statistics.levels[lane].add(block.codes()[lane], block);
            }
            if (block.sparse() != null) {
                statistics.sparse.add(block.sparse(), block);
            }
        }

        @Override
        public void merge(Statistics statistics, Statistics later) {
            for (int lane = 0; lane < numberLanes; lane++) {
                statistics.numbers[lane].merge(later.numbers[lane]);
            }
            for (int lane = 0; lane < codeCounts.length; lane++) {
                statistics.levels[lane].merge(later.levels[lane]);
            }
            statistics.sparse.merge(later.sparse);
        }

        @Override
        public long resultSize() {
            long size = 32L * numberLanes + 5L * sparseIndexes;
            for (int count : codeCounts) {
                size += 2L * count;
            }
            return size;
        }
    }
}
