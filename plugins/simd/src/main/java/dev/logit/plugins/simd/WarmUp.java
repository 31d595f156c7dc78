package dev.logit.plugins.simd;

import dev.logit.domain.kernel.Kernels;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets the kernels compiled on a few rows. Until then every vector is an object and every operation a loop, so a pass
 * over real data would be a hundred times slower, and would keep the compiler busy with those loops.
 */
final class WarmUp {
    private static final int ROUNDS = 80;
    private static final int CALLS_PER_ROUND = 4;
    private static final int BLOCK_ROWS = 1000;
    private static final long PAUSE_NANOS = 1_000_000;

    private WarmUp() {}

    /** Every branch is taken, since the compiler leaves out those that never were and starts over when one is. */
    static void run(Kernels kernels) {
        double[][] columns = new double[5][4 * Lanes.WIDTH];
        double[][] gram = new double[columns.length][columns.length];

        for (int round = 0; round < ROUNDS; round++) {
            for (int call = 0; call < CALLS_PER_ROUND; call++) {
                int rows = call == 0 ? 1 : call * Lanes.WIDTH + call % 2 * 3;

                kernels.dotCentred(columns[0], 0, columns[1], rows);

                kernels.addGram(columns, call == 0 ? columns.length : 1, rows, gram);
            }
            // Leaves the core to the compiler.
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        // The compiler unrolls a plain loop only as far as it has seen it run, so these get whole blocks.
        double[][] block = new double[5][BLOCK_ROWS];
        for (int round = 0; round < ROUNDS * CALLS_PER_ROUND; round++) {
            kernels.addCentred(block[0], 0, 0, block[1], BLOCK_ROWS);
            kernels.scaleCentred(block[0], 0, block[1], block[2], BLOCK_ROWS);
            kernels.logistic(block[0], block[1], block[2], block[3], block[4], BLOCK_ROWS);
            LockSupport.parkNanos(PAUSE_NANOS / CALLS_PER_ROUND);
        }
    }
}
