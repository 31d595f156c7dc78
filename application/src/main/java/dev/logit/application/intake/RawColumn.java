package dev.logit.application.intake;

import dev.logit.domain.cell.DecimalMark;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch, kept in a form that serves whichever kind the column turns out to be.
 *
 * @param numbers NaN where a cell is not a number; null if none is
 * @param open how the numbers were written, if some still depend on the decimal mark
 * @param codes into the column's {@link Vocabulary}; null if every cell is a number without one
 */
public record RawColumn(double @Nullable [] numbers, byte @Nullable [] open, int @Nullable [] codes)
        implements Serializable {
    /** The numbers under a decimal mark, or null if there are none. */
    public double @Nullable [] numbers(DecimalMark mark) {
        if (numbers == null || open == null) {
            return numbers;
        }
        double[] resolved = numbers.clone();
        NumberScan.resolve(resolved, open, mark);
        return Arrays.equals(resolved, numbers) ? numbers : resolved;
    }
}
