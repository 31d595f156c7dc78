package dev.logit.library.estimator;

import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import dev.logit.domain.scoring.Scorer;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Short ways to make tables and to look at models. */
final class Fixtures {
    static final Logit LOGIT = Logit.create();

    private Fixtures() {}

    static Path reference(String name) {
        return Path.of("src/test/resources/reference", name);
    }

    /** A table from names and a function that gives each row's values. */
    static List<Map<String, Object>> rows(int count, String names, IntFunction<Object[]> values) {
        String[] columns = names.split(",", -1);
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int row = 0; row < count; row++) {
            Object[] cells = values.apply(row);
            Map<String, Object> named = new LinkedHashMap<>();
            IntStream.range(0, columns.length).forEach(column -> named.put(columns[column], cells[column]));
            rows.add(named);
        }
        return rows;
    }

    static Object[] cells(Object... values) {
        return values;
    }

    /** The label y from two numbers, one with gaps, and a category. */
    static List<Map<String, Object>> ordinary(int count, long seed) {
        Random random = new Random(seed);
        return rows(count, "y,size,depth,colour", row -> {
            double size = random.nextGaussian();
            int colour = random.nextInt(3);
            return cells(
                    draw(size + 0.5 * colour - 1, random),
                    size,
                    random.nextInt(8) == 0 ? null : random.nextDouble(),
                    List.of("red", "green", "blue").get(colour));
        });
    }

    static int draw(double logOdds, Random random) {
        return random.nextDouble() < 1 / (1 + Math.exp(-logOdds)) ? 1 : 0;
    }

    static TrainingOptions options() {
        return new TrainingOptions().target("y");
    }

    static Model train(List<Map<String, Object>> rows, TrainingOptions options) {
        return LOGIT.train(Data.of(rows), options).model();
    }

    static List<String> names(Model model) {
        return model.terms().stream().skip(1).map(Term::name).toList();
    }

    static List<String> held(Model model) {
        return model.terms().stream()
                .filter(term -> term.estimate().held())
                .map(Term::name)
                .toList();
    }

    static double[] each(Model model, ToDoubleFunction<Estimate> figure) {
        return model.terms().stream().map(Term::estimate).mapToDouble(figure).toArray();
    }

    static double[] probabilities(Model model, List<Map<String, Object>> rows) {
        return rows.stream().mapToDouble(new Scorer(model)::probability).toArray();
    }
}
