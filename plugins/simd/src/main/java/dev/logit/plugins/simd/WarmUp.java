package dev.logit.plugins.simd;

import dev.logit.domain.kernel.Kernels;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets the kernels compiled on a few rows. Until then every vector is an object and every operation a loop, so a pass
 * over real data would be a hundred times slower, and would keep the compiler busy with those loops.
 */
final class WarmUp {
    private static final int ROUNDS = 80;
    private static final int CALLS_PER_ROUND = 4;
    private static final long PAUSE_NANOS = 1_000_000;

    private WarmUp() {}

    /** Every branch is taken, since the compiler leaves out those that never were and starts over when one is. */
    static void run(Kernels kernels) {
        double[][] columns = new double[5][4 * Lanes.WIDTH];
        double[][] gram = new double[columns.length][columns.length];
        Arrays.setAll(columns[0], row -> row % 2 == 0 ? row : -row);
        for (int round = 0; round < ROUNDS; round++) {
            for (int call = 0; call < CALLS_PER_ROUND; call++) {
                int rows = call == 0 ? 1 : call * Lanes.WIDTH + call % 2 * 3;
                kernels.range(columns[0], rows);
                kernels.dotCentred(columns[0], 0, columns[1], rows);
                kernels.addCentred(columns[0], 0, 0, columns[1], rows);
                kernels.logistic(columns[0], columns[1], columns[2], columns[3], columns[4], rows);
                kernels.addGram(columns, call == 0 ? columns.length : 1, rows, gram);
            }
            // Leaves the core to the compiler.
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }
}
