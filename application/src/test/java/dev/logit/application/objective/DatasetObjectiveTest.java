package dev.logit.application.objective;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.logit.application.design.DesignTerm;
import dev.logit.application.encoding.EncodedTable;
import dev.logit.application.engine.Input;
import dev.logit.application.engine.LocalInput;
import dev.logit.application.fitting.Preparation;
import dev.logit.application.intake.Planner;
import dev.logit.application.options.Recipe;
import dev.logit.application.options.Resources;
import dev.logit.application.options.TrainingOptions;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Column;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.domain.algebra.Matrices;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.kernel.PlainKernels;
import dev.logit.domain.optimize.ColumnAccess;
import dev.logit.domain.optimize.Objective;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mockito.Mockito;

/** Derivatives against finite differences, on a table with every kind of term, weights and an offset. */
class DatasetObjectiveTest {
    private static final double STEP = 1e-5;

    private final Input input = new LocalInput(new EveryKind(), Resources.standard(), Mockito.mock(Catalog.class));
    private final DatasetObjective objective = prepare();
    private final double[] point =
            new Random(2).doubles(objective.size(), -0.4, 0.4).toArray();
    private final int[] allTerms = Vectors.positions(objective.size());

    @AfterEach
    void close() throws IOException {
        input.close();
    }

    @Test
    void hasEveryKindOfTerm() {
        assertThat(objective.design().terms()).extracting(DesignTerm::kind).contains(DesignTerm.Kind.values());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void gradientIsTheSlopeOfTheLoss(boolean firth) {
        Objective tested = firth ? new FirthObjective(objective) : objective;
        double[] gradient = gradient(tested, point);
        double[] unused = new double[point.length];
        for (int term : allTerms) {
            double rise = tested.lossAndGradient(moved(term, STEP), unused)
                    - tested.lossAndGradient(moved(term, -STEP), unused);
            assertThat(gradient[term]).isCloseTo(rise / 2 / STEP, within(1e-9));
        }
    }

    @Test
    void hessianIsTheSlopeOfTheGradient() {
        double[][] hessian = objective.hessian(point, allTerms);
        for (int term : allTerms) {
            double[] rise =
                    Vectors.plus(gradient(objective, moved(term, STEP)), -1, gradient(objective, moved(term, -STEP)));
            assertThat(hessian[term]).containsExactly(Vectors.times(0.5 / STEP, rise), within(1e-8));
        }
    }

    @Property(seed = "1", tries = 20)
    void everyFormOfTheHessianAgrees(@ForAll long seed) {
        Random random = new Random(seed);
        int[] terms =
                Arrays.stream(allTerms).filter(term -> random.nextBoolean()).toArray();
        double[][] expected = Matrices.select(objective.hessian(point, allTerms), terms);
        double[] step = random.doubles(terms.length).toArray();
        double[] expectedProduct = Matrices.times(expected, step, objective.kernels());
        double[] product = new double[point.length];
        objective.hessianTimes(point, Vectors.spread(step, terms, point.length), product);
        ColumnAccess columns = objective.columns(point, terms);
        IntStream.range(0, terms.length).forEach(position -> columns.move(position, step[position]));

        assertThat(Vectors.select(product, terms)).containsExactly(expectedProduct, within(1e-12));
        for (int position = 0; position < terms.length; position++) {
            assertThat(objective.hessian(point, terms)[position]).containsExactly(expected[position], within(1e-12));
            assertThat(objective.hessianDiagonal(point)[terms[position]])
                    .isCloseTo(expected[position][position], within(1e-12));
            assertThat(columns.curvature(position)).isCloseTo(expected[position][position], within(1e-12));
            assertThat(columns.product(position)).isCloseTo(expectedProduct[position], within(1e-12));
        }
    }

    @Test
    void samplesStandForAllRows() {
        double[] unused = new double[point.length];
        double mean = LongStream.range(0, 200)
                .mapToDouble(seed -> objective.sample(1000, seed).lossAndGradient(point, unused))
                .average()
                .orElseThrow();

        assertThat(mean).isCloseTo(objective.lossAndGradient(point, unused), withinPercentage(2));
    }

    private double[] moved(int term, double distance) {
        double[] moved = point.clone();
        moved[term] += distance;
        return moved;
    }

    private static double[] gradient(Objective of, double[] at) {
        double[] gradient = new double[at.length];
        of.lossAndGradient(at, gradient);
        return gradient;
    }

    private DatasetObjective prepare() {
        Recipe recipe = new TrainingOptions()
                .target("y")
                .weight("weight")
                .offset("offset")
                .recipe();
        EncodedTable table =
                EncodedTable.of(input.load(Planner.plan(input.heading(), recipe.columns()), Progress.NONE), null);
        return Preparation.of(table.schema(), table.blocks(), table.totals(), recipe.fit(), new PlainKernels())
                .likelihood();
    }

    private static final class EveryKind implements Table {
        @Override
        public String name() {
            return "every kind";
        }

        @Override
        public List<Column> columns() {
            return Stream.of("y", "colour", "amount", "gappy", "size", "weight", "offset")
                    .map(Column::of)
                    .toList();
        }

        @Override
        public boolean isSparse() {
            return true;
        }

        @Override
        public Iterator<Split> splits(int[] wanted) {
            return IntStream.range(0, 5)
                    .<Split>mapToObj(split -> rows -> write(new Random(split), rows))
                    .iterator();
        }

        @Override
        public void close() {}

        private static void write(Random random, RowWriter rows) {
            for (int row = 0; row < 601; row++) {
                rows.integer(random.nextInt(10) == 0 ? 1 : 0);
                rows.text(List.of("red", "green", "blue", "").get(random.nextInt(4)));
                rows.real(1e6 + random.nextGaussian());
                rows.value(random.nextInt(5) == 0 ? null : random.nextDouble());
                rows.text(random.nextBoolean() ? "small" : "large");
                rows.integer(random.nextInt(4));
                rows.real(random.nextGaussian());
                random.ints(0, 6)
                        .distinct()
                        .limit(random.nextInt(4))
                        .forEach(index -> rows.entry(100 * index, 1 + random.nextDouble()));
                rows.endRow(row);
            }
        }
    }
}
