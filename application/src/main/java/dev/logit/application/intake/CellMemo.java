package dev.logit.application.intake;

import dev.logit.application.source.Batch;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** Remembers a function of a cell's text, so that it runs once for each spelling. One memo serves one thread. */
public final class CellMemo {
    private static final int MOST_SPELLINGS = 1 << 18;

    private final ToIntFunction<String> function;
    private Spellings spellings = new Spellings();
    private int[] results = new int[16];

    public CellMemo(ToIntFunction<String> function) {
        this.function = function;
    }

    public int of(Batch batch, int row, int column) {
        if (spellings.size() == MOST_SPELLINGS) {
            spellings = new Spellings();
        }
        int known = spellings.size();
        int code = spellings.intern(batch, row, column);
        if (code == known) {
            if (code == results.length) {
                results = Arrays.copyOf(results, 2 * code);
            }
            results[code] = function.applyAsInt(spellings.text(code));
        }
        return results[code];
    }
}
