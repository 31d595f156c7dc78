package dev.logit.domain.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.kernel.PlainKernels;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CholeskyTest {
    private final Kernels kernels = new PlainKernels();

    @Property(seed = "1", tries = 40)
    void solvesAndInverts(@ForAll @IntRange(min = 1, max = 50) int size, @ForAll long seed) {
        Random random = new Random(seed);
        double[][] matrix = Matrices.gram(columns(size, 3 * size, random), 3 * size, kernels);
        double[] expected = random.doubles(size).toArray();
        double[] right = Matrices.times(matrix, expected, kernels);
        Cholesky factor = new Cholesky(matrix, kernels);
        double[] byInverse = new double[size];
        for (double[] row : factor.inverseFactor()) {
            double[] full = Arrays.copyOf(row, size);
            Vectors.add(byInverse, Vectors.dot(full, right), full);
        }
        ConjugateGradients iterative =
                new ConjugateGradients(vector -> Matrices.times(matrix, vector, kernels), double[]::clone, right);
        IntStream.range(0, 2 * size).forEach(step -> iterative.step());

        assertThat(factor.solve(right)).containsExactly(expected, within(1e-9));
        assertThat(byInverse).containsExactly(expected, within(1e-9));
        assertThat(iterative.solution()).containsExactly(expected, within(1e-9));
        assertThat(iterative.decrease()).isCloseTo(Vectors.dot(right, expected) / 2, withinPercentage(1e-7));
    }

    @Property(seed = "2", tries = 40)
    void skipsTheLaterOfDependentTerms(@ForAll long seed) {
        double[][] columns = columns(20, 60, new Random(seed));
        columns[17] = Vectors.plus(Vectors.times(0.3, columns[2]), -7, columns[9]);
        Cholesky factor = new Cholesky(Matrices.gram(columns, 60, kernels), kernels);
        double[] direction = new double[20];
        direction[2] = -0.3;
        direction[9] = 7;
        direction[17] = 1;

        assertThat(factor.dependent().stream()).containsExactly(17);
        assertThat(factor.nullVector(17)).containsExactly(direction, within(1e-9));
    }

    private static double[][] columns(int count, int rows, Random random) {
        return Stream.generate(() ->
                        DoubleStream.generate(random::nextGaussian).limit(rows).toArray())
                .limit(count)
                .toArray(double[][]::new);
    }
}
