package dev.logit.plugins.simd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.kernel.PlainKernels;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorKernelsTest {
    private final Kernels vector = new VectorKernels();
    private final Kernels plain = new PlainKernels();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 33, 127, 1000})
    void agreesWithThePlainKernels(int rows) {
        assertThat(everyResult(vector, rows)).containsExactly(everyResult(plain, rows), within(1e-11));
    }

    @Property(seed = "1", tries = 300)
    void keepsTheDigitsOfEachRow(@ForAll @DoubleRange(min = -700, max = 700) double margin, @ForAll boolean positive) {
        double[][] results = new double[2][];
        for (int which = 0; which < 2; which++) {
            double[] residuals = new double[16];
            double[] curvatures = new double[16];
            double[] labels = Vectors.times(positive ? 1 : 0, Vectors.ones(16));
            double loss = (which == 0 ? vector : plain)
                    .logistic(
                            Vectors.times(margin, Vectors.ones(16)),
                            labels,
                            Vectors.ones(16),
                            residuals,
                            curvatures,
                            16);
            results[which] = new double[] {loss, residuals[5], curvatures[5]};
        }
        for (int index = 0; index < 3; index++) {
            assertThat(results[0][index]).isCloseTo(results[1][index], withinPercentage(2e-13));
        }
    }

    @Property(seed = "2", tries = 100)
    void addsSeveralColumnsAsItDoesOneByOne(@ForAll long seed, @ForAll @IntRange(max = 9) int count) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] columns =
                Stream.generate(() -> random.doubles(37).toArray()).limit(11).toArray(double[][]::new);
        double[] together = new double[37];
        double[] singly = new double[37];
        vector.addCentred(columns, columns[9], columns[10], count, together);
        for (int column = 0; column < count; column++) {
            plain.addCentred(columns[column], columns[9][column], columns[10][column], singly, 37);
        }

        assertThat(together).containsExactly(singly);
    }

    @Test
    void givesEqualRowsEqualBits() {
        double[] margins = Vectors.times(0.1, Vectors.ones(19));
        double[][] columns = IntStream.range(3, 8)
                .mapToObj(divisor -> Vectors.times(1.0 / divisor, Vectors.ones(19)))
                .toArray(double[][]::new);
        vector.addCentred(columns, columns[1], columns[4], columns.length, margins);

        assertThat(margins).containsOnly(margins[0]);
    }

    @Test
    void givesTheSameBitsColdAndCompiled() {
        double[] cold = everyResult(vector, 203);
        for (int round = 0; round < 6000; round++) {
            assertThat(Arrays.mismatch(everyResult(vector, 203), cold)).isNegative();
        }
    }

    /** Arrays are longer than the rows, so that a kernel that overruns them is noticed. */
    private static double[] everyResult(Kernels kernels, int rows) {
        SplittableRandom random = new SplittableRandom(rows);
        double[][] columns = Stream.generate(
                        () -> random.doubles(rows + 9, -4, 4).toArray())
                .limit(7)
                .toArray(double[][]::new);
        double[] labels =
                random.ints(rows + 9, 0, 3).mapToDouble(label -> label / 2.0).toArray();
        double[][] gram = new double[7][7];
        kernels.addGram(columns, 7, rows, gram);

        kernels.addCentred(columns[0], 0.5, 3, columns[1], rows);
        double[] margins = new double[rows];
        kernels.addCentred(columns, columns[5], columns[6], 7, margins);
        kernels.scaleCentred(columns[0], -1, columns[2], columns[3], rows);
        double[] sums = {
            kernels.dotCentred(columns[0], 2, columns[2], rows),
            kernels.logistic(columns[1], labels, columns[4], columns[5], columns[6], rows)
        };
        return Stream.of(gram, columns, new double[][] {
                    sums, margins, kernels.dotCentred(columns, columns[0], Arrays.copyOf(columns[2], rows))
                })
                .flatMap(Arrays::stream)
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }
}
