package dev.logit.plugins.simd;

import dev.logit.domain.kernel.PlainKernels;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * The linear loops. Each is small enough to be compiled early, and uses only operations that give the same bits
 * interpreted and compiled; {@code reduceLanes} of a sum does not. Masks and casts are avoided too: JDK 17 turns them
 * into instructions only after a long, slow time of profiling.
 */
final class Lanes {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    private Lanes() {}

    static double[] range(double[] column, int rows) {
        DoubleVector least = of(column[0]);
        DoubleVector greatest = least;
        int row = 0;
        for (; row <= rows - WIDTH; row += WIDTH) {
            DoubleVector values = load(column, row);
            least = least.min(values);
            greatest = greatest.max(values);
        }
        double[] lanes = new double[3 * WIDTH];
        least.intoArray(lanes, 0);
        greatest.intoArray(lanes, WIDTH);
        System.arraycopy(column, row, lanes, 2 * WIDTH, rows - row);
        return new PlainKernels().range(lanes, 2 * WIDTH + rows - row);
    }

    static void addCentred(double[] column, double centre, double coefficient, double[] margins, int rows) {
        DoubleVector centres = of(centre);
        DoubleVector coefficients = of(coefficient);
        int row = 0;
        for (; row <= rows - WIDTH; row += WIDTH) {
            load(column, row).sub(centres).fma(coefficients, load(margins, row)).intoArray(margins, row);
        }
        for (; row < rows; row++) {
            margins[row] = Math.fma(column[row] - centre, coefficient, margins[row]);
        }
    }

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

    static void scaleCentred(double[] column, double centre, double[] factors, double[] result, int rows) {
        // The JIT vectorises a loop this simple by itself, and sooner.
        new PlainKernels().scaleCentred(column, centre, factors, result, rows);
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
