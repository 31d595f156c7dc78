package dev.logit.plugins.testkit;

import dev.logit.application.engine.Input;
import dev.logit.application.engine.LocalInput;
import dev.logit.application.options.Recipe;
import dev.logit.application.options.Resources;
import dev.logit.application.options.TrainingOptions;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.RowTable;
import dev.logit.application.training.Trainer;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.plugin.Plugin;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows drawn from a logistic model, with the columns x0, x1, ... and the label y.
 *
 * @param values by row
 */
public record SimulatedTable(double[][] values, boolean[] labels) {
    /** Standard normal columns with one correlation between all. Every third coefficient is 0. */
    public static SimulatedTable draw(int rows, int columns, double correlation, long seed) {
        Random random = new Random(seed);
        SimulatedTable table = new SimulatedTable(new double[rows][columns], new boolean[rows]);
        for (int row = 0; row < rows; row++) {
            double shared = Math.sqrt(correlation) * random.nextGaussian();
            double logOdds = -0.5;
            for (int column = 0; column < columns; column++) {
                table.values[row][column] = shared + Math.sqrt(1 - correlation) * random.nextGaussian();
                logOdds += (column % 3 - 1) * 2 / Math.sqrt(columns) * table.values[row][column];
            }
            table.labels[row] = random.nextDouble() < 1 / (1 + Math.exp(-logOdds));
        }
        return table;
    }

    /** Trains as the command line would, with this optimizer as the only plugin. */
    public Model train(Optimizer optimizer, TrainingOptions options) {
        List<String> names = new ArrayList<>(List.of("y"));
        IntStream.range(0, values[0].length).forEach(column -> names.add("x" + column));
        Stream<List<Object>> rows = IntStream.range(0, labels.length)
                .mapToObj(row -> Stream.<Object>concat(
                                Stream.of(labels[row]),
                                Arrays.stream(values[row]).boxed())
                        .toList());
        Catalog catalog = new Only(optimizer);
        try (Input input = new LocalInput(new RowTable("simulated", names, rows), Resources.standard(), catalog)) {
            Recipe recipe = options.target("y").optimizer(optimizer.name()).recipe();
            return new Trainer(catalog).train(input, recipe, Progress.NONE).model();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /**
     * How far a model is from the optimality conditions: the largest slope of its objective, by the intercept or by a
     * coefficient of a standardised column. It is worked out here from the rows, without the product's arithmetic.
     */
    public double steepestSlope(Model model) {
        double[] residuals = new double[labels.length];
        for (int row = 0; row < labels.length; row++) {
            double logOdds = model.intercept().coefficient();
            for (Term term : model.terms().subList(1, model.terms().size())) {
                logOdds += term.estimate().coefficient() * values[row][columnOf(term)];
            }
            residuals[row] = 1 / (1 + Math.exp(-logOdds)) - (labels[row] ? 1 : 0);
        }
        Estimation estimation = model.summary().estimation();
        double steepest = Math.abs(mean(row -> residuals[row]));
        for (Term term : model.terms().subList(1, model.terms().size())) {
            int column = columnOf(term);
            double mean = mean(row -> values[row][column]);
            double spread = Math.sqrt(mean(row -> Math.pow(values[row][column] - mean, 2)));
            double coefficient = term.estimate().coefficient() * spread;
            double lambda =
                    estimation.penalty().equals("none") && !term.estimate().held() ? 0 : estimation.lambda();
            double l1 = lambda * estimation.l1Ratio();
            double slope =
                    mean(row -> residuals[row] * (values[row][column] - mean) / spread) + (lambda - l1) * coefficient;
            steepest = Math.max(
                    steepest,
                    coefficient == 0 ? Math.abs(slope) - l1 : Math.abs(slope + Math.copySign(l1, coefficient)));
        }
        return steepest;
    }

    private double mean(IntToDoubleFunction ofRow) {
        return IntStream.range(0, labels.length).mapToDouble(ofRow).sum() / labels.length;
    }

    private static int columnOf(Term term) {
        return Integer.parseInt(term.name().substring(1));
    }

    private record Only(Plugin plugin) implements Catalog {
        @Override
        public <P extends Plugin> List<P> all(Class<P> kind) {
            return kind.isInstance(plugin) ? List.of(kind.cast(plugin)) : List.of();
        }

        @Override
        public <P extends Plugin> P named(Class<P> kind, String name) {
            return kind.cast(plugin);
        }
    }
}
