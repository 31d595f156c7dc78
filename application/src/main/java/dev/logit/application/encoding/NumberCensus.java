package dev.logit.application.encoding;

import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.RawColumn;
import dev.logit.application.intake.Vocabulary;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.data.Pass;
import java.util.HashMap;

/**
 * Counts by value the numbers of a column that were kept without their spelling. Only needed when a column that looked
 * numeric for whole batches turns out to have words or leading zeros elsewhere.
 *
 * @param most counting stops once there are more distinct numbers than this
 */
record NumberCensus(int column, DecimalMark mark, int most) implements Pass<RawBlock, HashMap<Double, Long>> {
    @Override
    @SuppressWarnings("NonApiType") // A result must be Serializable, which Map is not.
    public HashMap<Double, Long> start() {
        return new HashMap<>();
    }

    @Override
    @SuppressWarnings("NonApiType")
    public void add(HashMap<Double, Long> counts, RawBlock block) {
        RawColumn cells = block.columns()[column];
        double[] numbers = cells.numbers(mark);
        int[] codes = cells.codes();
        for (int row = 0; numbers != null && row < numbers.length && counts.size() <= most; row++) {
            if (codes == null || codes[row] == Vocabulary.NO_CODE) {
                // Adding zero turns -0.0 into 0.0.
                counts.merge(numbers[row] + 0.0, 1L, Long::sum);
            }
        }
    }

    @Override
    @SuppressWarnings("NonApiType")
    public void merge(HashMap<Double, Long> counts, HashMap<Double, Long> later) {
        if (counts.size() <= most) {
            later.forEach((number, count) -> counts.merge(number, count, Long::sum));
        }
    }

    @Override
    public long resultSize() {
        return 10L * most;
    }
}
