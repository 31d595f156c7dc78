package dev.logit.plugins.libsvm;

import dev.logit.application.source.RowWriter;
import java.util.Arrays;

/** The entries of one row. They are passed on by rising index, so that their order in the file changes no bit. */
final class Entries {
    // An index in the upper half and the position of its value in the lower, so that one sort of longs orders both.
    private long[] keys = new long[256];
    private double[] values = new double[keys.length];
    private int size;
    private boolean rising = true;

    void add(int index, double value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        rising &= size == 0 || index > index(size - 1);
        keys[size] = (long) index << Integer.SIZE | size;
        values[size++] = value;
    }

    /** Returns an index that stands twice, or -1. */
    int sort() {
        if (!rising) {
            Arrays.sort(keys, 0, size);
            for (int entry = 1; entry < size; entry++) {
                if (index(entry) == index(entry - 1)) {
                    return index(entry);
                }
            }
        }
        return -1;
    }

    /** Leaves out zeros, which mean the same written or not. */
    void moveTo(RowWriter rows) {
        for (int entry = 0; entry < size; entry++) {
            double value = values[(int) keys[entry]];
            if (value != 0) {
                rows.entry(index(entry), value);
            }
        }
        size = 0;
        rising = true;
    }

    private int index(int entry) {
        return (int) (keys[entry] >>> Integer.SIZE);
    }
}
