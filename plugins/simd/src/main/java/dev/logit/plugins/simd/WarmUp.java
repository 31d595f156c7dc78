package dev.logit.plugins.simd;

import dev.logit.domain.kernel.Kernels;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets the kernels compiled on a few rows. Until then every vector is an object and every operation a loop, so a pass
 * over real data would be a hundred times slower, and would keep the compiler busy with those loops.
 */
final class WarmUp {
    /** With the calls in each, well past what HotSpot wants to see, even while its queue is long. */
    private static final int ROUNDS = 100;

    private static final int SHORT_CALLS = 100;
    private static final int BLOCK_ROWS = 1000;
    private static final long PAUSE_NANOS = 2_000_000;

    private WarmUp() {}

    static void run(Kernels kernels) {
        double[][] columns = new double[5][BLOCK_ROWS];
        double[][] gram = new double[columns.length][columns.length];
        for (int round = 0; round < ROUNDS; round++) {
            for (int call = 0; call < SHORT_CALLS; call++) {
                // Every branch is taken, since the compiler leaves out those that never were, and starts over when one
                // is.
                int rows = call % 10 == 0 ? 1 : 2 * Lanes.WIDTH + call % 2 * (2 * Lanes.WIDTH + 3);
                kernels.dotCentred(columns[0], 0, columns[1], rows);
                kernels.dotCentred(columns, columns[0], new double[rows]);
                kernels.addGram(columns, call == 1 ? columns.length : 1, rows, gram);
            }
            // A plain loop is unrolled only as far as it has been seen to run, so these get whole blocks.
            for (int call = 0; call < 8; call++) {
                kernels.addCentred(columns, columns[0], columns[0], columns.length, columns[1]);
                kernels.scaleCentred(columns[0], 0, columns[1], columns[2], BLOCK_ROWS);
            }
            // Leaves the core to the compiler.
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        for (int call = 0; call < 8 * ROUNDS; call++) {
            kernels.logistic(columns[0], columns[1], columns[2], columns[3], columns[4], BLOCK_ROWS);
        }
    }
}
