package dev.logit.plugins.json;

import dev.logit.domain.cell.Words;
import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.CategoryFeature.Level;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Feature.Gap;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Provenance;
import dev.logit.domain.model.SparseTerm;
import dev.logit.domain.model.Summary;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Random models that use every part of the format, and the way to and from their text. */
final class Models {
    private static final List<String> PIECES =
            List.of("a", "Z", " ", "\"", "\\", "\n", "\0", "\u001b", "é", "\u2028", "😀", "\ud800", "levels", "NaN");
    private static final double[] AWKWARD = {
        -0.0, 2e23, Double.MIN_VALUE, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NaN
    };

    private final Random random;
    private double averageRow;

    private Models(long seed) {
        random = new Random(seed);
    }

    static Model random(long seed) {
        return new Models(seed).model(seed % 2 == 0 ? 0 : 3, 4);
    }

    static Model large(int sparseTerms, int levels) {
        return new Models(1).model(sparseTerms, levels);
    }

    static byte[] save(Model model) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new JsonModelFormat().write(model, bytes);
        return bytes.toByteArray();
    }

    static Model load(byte[] file) throws IOException {
        return new JsonModelFormat().read(new ByteArrayInputStream(file), "model.json");
    }

    private Model model(int sparseCount, int levels) {
        Estimate intercept = estimate(1);
        List<Feature> features = List.of(numeric("x" + text()), category("c" + text(), levels), numeric("y" + text()));
        List<SparseTerm> sparse = new ArrayList<>();
        for (int term = 0; term < sparseCount; term++) {
            double mean = random.nextDouble();
            sparse.add(new SparseTerm(2 * term, mean, estimate(mean)));
        }
        return new Model(
                new Outcome(text(), text(), text(), maybe(this::text)),
                averageRow,
                intercept,
                features,
                sparse,
                maybe(this::text),
                new Words(Set.of("-999", "w" + text())),
                random.nextDouble(),
                summary(),
                new Provenance(
                        text(), text(), 1L << 40, text(), Map.of("format_version", text(), "reference é😀\n", "")));
    }

    private NumericFeature numeric(String column) {
        double mean = random.nextGaussian() * 100;
        double share = random.nextDouble();
        return new NumericFeature(
                column,
                mean,
                random.nextDouble(),
                mean - 1,
                mean + 1,
                maybe(() -> estimate(mean)),
                maybe(() -> gap(share)));
    }

    private CategoryFeature category(String column, int count) {
        boolean gaps = random.nextBoolean();
        double share = 1.0 / (count + (gaps ? 1 : 0));
        List<Level> levels = new ArrayList<>();
        for (int level = 0; level < count; level++) {
            levels.add(new Level(
                    text(), level + "k" + text(), share, level == 1, level == 1 ? null : maybe(() -> estimate(share))));
        }
        return new CategoryFeature(column, random.nextBoolean(), levels, gaps ? gap(share) : null);
    }

    private Gap gap(double share) {
        return new Gap(share, maybe(() -> estimate(share)));
    }

    private Estimate estimate(double mean) {
        double coefficient = random.nextGaussian();
        averageRow += coefficient * mean;
        return new Estimate(coefficient, maybe(this::figure), maybe(this::figure), random.nextBoolean());
    }

    private Summary summary() {
        return new Summary(
                random.nextInt(1000),
                random.nextInt(1000),
                random.nextInt(1000),
                List.of(new LeftOut(text(), oneOf(LeftOut.Reason.values()))),
                List.of(text(), text()),
                new Estimation(
                        text(),
                        random.nextBoolean(),
                        random.nextInt(99),
                        oneOf(Estimation.Separation.values()),
                        text(),
                        figure(),
                        figure(),
                        figure(),
                        maybe(this::text)),
                maybe(() -> new Summary.Likelihood(
                        figure(), figure(), figure(), figure(), figure(), random.nextInt(99), maybe(this::figure))),
                metrics(),
                maybe(() -> new Summary.Validation(text(), metrics())));
    }

    private Metrics metrics() {
        Map<Metric, Double> values = new EnumMap<>(Metric.class);
        Map<Metric, String> undefined = new EnumMap<>(Metric.class);
        for (Metric metric : Metric.values()) {
            if (random.nextInt(4) > 0) {
                values.put(metric, random.nextDouble());
            } else {
                undefined.put(metric, text());
            }
        }
        return new Metrics(
                random.nextInt(1000),
                values,
                undefined,
                new Confusion(figure(), figure(), figure(), figure(), figure()),
                List.of(new Metrics.Decile(figure(), figure(), figure(), maybe(this::figure))));
    }

    private double figure() {
        return random.nextInt(4) == 0
                ? AWKWARD[random.nextInt(AWKWARD.length)]
                : Double.longBitsToDouble(random.nextLong());
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int piece = random.nextInt(4); piece > 0; piece--) {
            text.append(PIECES.get(random.nextInt(PIECES.size())));
        }
        return text.toString();
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private <T> @Nullable T maybe(Supplier<T> value) {
        return random.nextInt(4) == 0 ? null : value.get();
    }
}
