package dev.logit.plugins.simd;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The dot product. It is small enough to be compiled early, and uses only operations that give the same bits
 * interpreted and compiled; {@code reduceLanes} of a sum does not.
 */
final class Lanes {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    private Lanes() {}

    static double dotCentred(double[] column, double centre, double[] factors, int rows) {
        DoubleVector centres = of(centre);
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = even;
        int row = 0;
        for (; row <= rows - 2 * WIDTH; row += 2 * WIDTH) {
            even = load(column, row).sub(centres).fma(load(factors, row), even);
            odd = load(column, row + WIDTH).sub(centres).fma(load(factors, row + WIDTH), odd);
        }
        double[] lanes = new double[WIDTH];
        even.add(odd).intoArray(lanes, 0);
        double sum = sum(lanes, 0);
        for (; row < rows; row++) {
            sum += (column[row] - centre) * factors[row];
        }
        return sum;
    }

    static DoubleVector of(double value) {
        return DoubleVector.broadcast(SPECIES, value);
    }

    static DoubleVector load(double[] array, int at) {
        return DoubleVector.fromArray(SPECIES, array, at);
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
