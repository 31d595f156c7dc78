package dev.logit.application.screening;

import dev.logit.application.design.Design;
import dev.logit.application.design.DesignTerm;
import dev.logit.application.design.LabelWeights;
import dev.logit.application.encoding.Variable;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds columns that alone predict the label perfectly, which usually means that they were made from it. */
public final class Leaks {
    /** For each lane and label: the least value, the greatest value negated, and 0 if there is a gap. */
    private static final int STRIDE = 6;

    private Leaks() {}

    public static List<String> find(Design design, Dataset<Block> blocks) {
        List<Variable> numeric = design.terms().stream()
                .filter(term -> term.kind() == DesignTerm.Kind.VALUE || term.kind() == DesignTerm.Kind.GAP)
                .map(DesignTerm::variable)
                .distinct()
                .toList();
        double[] extremes = blocks.aggregate(
                new Extremes(numeric.stream().mapToInt(Variable::lane).toArray()));
        List<String> leaks = new ArrayList<>();
        for (int index = 0; index < numeric.size(); index++) {
            int negative = STRIDE * index;
            int positive = negative + STRIDE / 2;
            boolean apart =
                    -extremes[negative + 1] < extremes[positive] || -extremes[positive + 1] < extremes[negative];
            if (apart && (extremes[negative + 2] > 0 || extremes[positive + 2] > 0)) {
                leaks.add(numeric.get(index).name());
            }
        }
        for (Design.Category category : design.categories()) {
            LabelWeights levels = category.weights();
            if (IntStream.range(0, levels.size())
                    .allMatch(code -> levels.weight(code) == 0 || levels.hasOneLabel(code))) {
                leaks.add(category.variable().name());
            }
        }
        return leaks;
    }

    private record Extremes(int[] lanes) implements Pass<Block, double[]> {
        @Override
        public double[] start() {
            double[] least = new double[STRIDE * lanes.length];
            Arrays.fill(least, Double.POSITIVE_INFINITY);
            return least;
        }

        @Override
        public void add(double[] least, Block block) {
            int[] negatives = block.rowsWhere(row -> block.weights()[row] > 0 && block.labels()[row] < 1);
            int[] positives = block.rowsWhere(row -> block.weights()[row] > 0 && block.labels()[row] > 0);
            for (int index = 0; index < lanes.length; index++) {
                add(least, STRIDE * index, block.numbers()[lanes[index]], negatives);
                add(least, STRIDE * index + STRIDE / 2, block.numbers()[lanes[index]], positives);
            }
        }

        @Override
        public void merge(double[] least, double[] later) {
            Arrays.setAll(least, index -> Math.min(least[index], later[index]));
        }

        private static void add(double[] least, int at, double[] values, int[] rows) {
            for (int row : rows) {
                double value = values[row];
                if (value < least[at]) {
                    least[at] = value;
                }
                if (-value < least[at + 1]) {
                    least[at + 1] = -value;
                }
                if (Double.isNaN(value)) {
                    least[at + 2] = 0;
                }
            }
        }
    }
}
