package dev.logit.plugins.optimizers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.options.FitChoices;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.plugins.testkit.OptimizerContract;
import dev.logit.plugins.testkit.SimulatedTable;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The contract, and data that is hard on an optimizer, for each of the five. */
class BundledOptimizersTest {
    abstract static class HardData extends OptimizerContract {
        private final Optimizer optimizer;

        HardData(Optimizer optimizer) {
            this.optimizer = optimizer;
        }

        @Override
        protected Optimizer optimizer() {
            return optimizer;
        }

        @Test
        void columnsOfAnyScale() {
            SimulatedTable table = SimulatedTable.draw(500, 6, 0.3, 2);
            for (double[] row : table.values()) {
                Arrays.setAll(row, column -> (row[column] + 3) * Math.pow(10, 4 * column - 8));
            }
            assertOptimalUnderEveryPenalty(table, PLAIN_SLOPE);
        }

        @Test
        void nearlyIdenticalColumns() {
            assertOptimalUnderEveryPenalty(SimulatedTable.draw(500, 4, 0.9999, 3), PLAIN_SLOPE);
        }

        @Test
        void oneRowInAHundredThousandIsPositive() {
            SimulatedTable table = SimulatedTable.draw(100_000, 2, 0, 4);
            Arrays.fill(table.labels(), false);
            table.labels()[77_777] = true;
            // Curvature is 1e-5 here, so 1e-4 standard errors are a slope of 1e-9.
            assertThat(table.steepestSlope(table.train(optimizer, new TrainingOptions())))
                    .isLessThan(2e-9);
        }

        @Test
        void rowsSortedByLabel() {
            SimulatedTable drawn = SimulatedTable.draw(40_000, 3, 0.3, 5);
            SimulatedTable table = new SimulatedTable(new double[40_000][], new boolean[40_000]);
            int first = 0;
            int last = table.labels().length;
            for (int row = 0; row < table.labels().length; row++) {
                int place = drawn.labels()[row] ? --last : first++;
                table.values()[place] = drawn.values()[row];
                table.labels()[place] = drawn.labels()[row];
            }
            assertThat(table.steepestSlope(table.train(optimizer, new TrainingOptions())))
                    .isLessThan(PLAIN_SLOPE);
        }

        @Test
        void moreColumnsThanRows() {
            assertOptimalUnderEveryPenalty(SimulatedTable.draw(25, 900, 0.2, 6), 1e-4);
        }

        @Test
        void oneRowOfEachLabel() {
            assertOptimalUnderEveryPenalty(
                    new SimulatedTable(new double[][] {{1, 5}, {2, 3}}, new boolean[] {false, true}), 1e-4);
        }

        @Test
        void drawnProblems() {
            Random random = new Random(7);
            for (int trial = 0; trial < 8; trial++) {
                assertOptimalUnderEveryPenalty(
                        SimulatedTable.draw(
                                500 + random.nextInt(200), 1 + random.nextInt(8), 0.9 * random.nextDouble(), trial),
                        PLAIN_SLOPE);
            }
        }

        private void assertOptimalUnderEveryPenalty(SimulatedTable table, double plainSlope) {
            assertThat(table.steepestSlope(table.train(optimizer, new TrainingOptions())))
                    .isLessThan(plainSlope);
            for (String penalty : optimizer.supportsL1() ? List.of("L2", "L1", "ELASTIC_NET") : List.of("L2")) {
                TrainingOptions options = new TrainingOptions()
                        .penalty(FitChoices.PenaltyKind.valueOf(penalty))
                        .lambda(0.02);
                assertThat(table.steepestSlope(table.train(optimizer, options)))
                        .as(penalty)
                        .isLessThan(PENALISED_SLOPE);
            }
        }
    }

    @Nested
    class OfNewton extends HardData {
        OfNewton() {
            super(new Newton());
        }
    }

    @Nested
    class OfLbfgs extends HardData {
        OfLbfgs() {
            super(new Lbfgs());
        }
    }

    @Nested
    class OfCoordinateDescent extends HardData {
        OfCoordinateDescent() {
            super(new CoordinateDescent());
        }
    }

    @Nested
    class OfGradientDescent extends HardData {
        OfGradientDescent() {
            super(new GradientDescent());
        }
    }

    @Nested
    class OfSgd extends HardData {
        OfSgd() {
            super(new Sgd());
        }
    }
}
