package dev.logit.plugins.simd;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The linear loops. They use only operations that give the same bits interpreted and compiled, which {@code reduceLanes}
 * does not. No vector passes through a method of ours: if the JIT chose not to inline it, each would become an object.
 */
final class Lanes {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    private Lanes() {}

    static double dotCentred(double[] column, double centre, double[] factors, int rows) {
        DoubleVector centres = broadcast(SPECIES, centre);
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = even;
        int row = 0;
        for (; row <= rows - 2 * WIDTH; row += 2 * WIDTH) {
            even = fromArray(SPECIES, column, row).sub(centres).fma(fromArray(SPECIES, factors, row), even);
            odd = fromArray(SPECIES, column, row + WIDTH)
                    .sub(centres)
                    .fma(fromArray(SPECIES, factors, row + WIDTH), odd);
        }
        double[] lanes = new double[WIDTH];
        even.add(odd).intoArray(lanes, 0);
        return sum(lanes, 0) + rest(column, centre, factors, row, rows);
    }

    /** Sets four of the sums, which keeps four streams from memory going. The lanes are scratch. */
    static void dotFour(
            double[][] columns, double[] centres, int first, double[] factors, double[] lanes, double[] sums) {
        DoubleVector sum0 = broadcast(SPECIES, 0);
        DoubleVector sum1 = sum0;
        DoubleVector sum2 = sum0;
        DoubleVector sum3 = sum0;
        int row = 0;
        for (; row <= factors.length - WIDTH; row += WIDTH) {
            DoubleVector factor = fromArray(SPECIES, factors, row);
            sum0 = fromArray(SPECIES, columns[first], row)
                    .sub(broadcast(SPECIES, centres[first]))
                    .fma(factor, sum0);
            sum1 = fromArray(SPECIES, columns[first + 1], row)
                    .sub(broadcast(SPECIES, centres[first + 1]))
                    .fma(factor, sum1);
            sum2 = fromArray(SPECIES, columns[first + 2], row)
                    .sub(broadcast(SPECIES, centres[first + 2]))
                    .fma(factor, sum2);
            sum3 = fromArray(SPECIES, columns[first + 3], row)
                    .sub(broadcast(SPECIES, centres[first + 3]))
                    .fma(factor, sum3);
        }
        sum0.intoArray(lanes, 0);
        sum1.intoArray(lanes, WIDTH);
        sum2.intoArray(lanes, 2 * WIDTH);
        sum3.intoArray(lanes, 3 * WIDTH);
        for (int column = first; column < first + 4; column++) {
            sums[column] = sum(lanes, (column - first) * WIDTH)
                    + rest(columns[column], centres[column], factors, row, factors.length);
        }
    }

    /** The part of a dot product that does not fill a vector. */
    static double rest(double[] column, double centre, double[] factors, int from, int to) {
        double sum = 0;
        for (int row = from; row < to; row++) {
            sum += (column[row] - centre) * factors[row];
        }
        return sum;
    }

    /** The sum of one vector's lanes, in a fixed order. */
    static double sum(double[] lanes, int at) {
        double sum = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            sum += lanes[at + lane];
        }
        return sum;
    }
}
