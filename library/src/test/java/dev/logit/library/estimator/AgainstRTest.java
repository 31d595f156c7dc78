package dev.logit.library.estimator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.logit.application.options.FitChoices;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Summary;
import dev.logit.library.Data;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every expected value here is R's: see make-expected.R beside the data. */
class AgainstRTest {
    private static final Data VISITS = Data.file(Fixtures.reference("visits.csv"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "plain",
                "robust",
                "cluster",
                "weight",
                "weight-robust",
                "offset",
                "trials",
                "trials-robust",
                "balanced",
                "balanced-robust",
                "firth"
            })
    void coefficientsErrorsAndPValues(String fit) {
        Model model = Fixtures.LOGIT.train(VISITS, options(fit)).model();
        double[] errors = expected(fit + ".errors");

        for (int term = 0; term < errors.length; term++) {
            Estimate estimate = model.terms().get(term).estimate();
            assertThat(estimate.coefficient())
                    .isCloseTo(expected(fit + ".coefficients")[term], within(1e-4 * errors[term]));
            assertThat(estimate.stdError()).isCloseTo(errors[term], withinPercentage(0.01));
            assertThat(estimate.pValue()).isCloseTo(expected(fit + ".p")[term], withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "weight", "offset", "trials"})
    void devianceAndWhatFollowsFromIt(String fit) {
        Summary.Likelihood found =
                Fixtures.LOGIT.train(VISITS, options(fit)).model().summary().likelihood();
        double[] expected = expected(fit + ".likelihood");

        assertThat(new double[] {found.deviance(), found.nullDeviance(), found.aic(), found.bic()})
                .containsExactly(Arrays.copyOf(expected, 4), within(1e-6));
        assertThat(found.pValue()).isCloseTo(expected[4], withinPercentage(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.3", "1"})
    void penalisedOptimaAreGlmnets(String ratio) {
        TrainingOptions options = options("plain")
                .penalty(FitChoices.PenaltyKind.ELASTIC_NET)
                .l1Ratio(Double.parseDouble(ratio))
                .lambda(0.02);
        Model model = Fixtures.LOGIT.train(VISITS, options).model();

        assertThat(model.summary().estimation().objective())
                .isCloseTo(expected("objective." + ratio)[0], withinPercentage(1e-5));
        assertThat(model.terms())
                .filteredOn(term -> term.estimate().coefficient() == 0)
                .hasSize((int) expected("zeros." + ratio)[0]);
        assertThat(model.terms())
                .allMatch(term ->
                        term.estimate().stdError() == null && !term.estimate().held());
    }

    @Test
    void metricsOfTiedScores() throws IOException {
        Model model = Fixtures.LOGIT
                .train(VISITS, new TrainingOptions().target("ill").features("smoker", "ward"))
                .model();
        List<String[]> lines = Files.readAllLines(Fixtures.reference("visits.csv")).stream()
                .skip(1)
                .map(line -> line.split(","))
                .toList();
        Data relabelled = Data.of(Fixtures.rows(
                lines.size(),
                "smoker,ward,ill",
                row -> Fixtures.cells(lines.get(row)[2], lines.get(row)[3], !lines.get(row)[9].equals("0"))));
        Map<Metric, Double> metrics = Fixtures.LOGIT
                .evaluate(model, relabelled)
                .assessment()
                .metrics()
                .values();

        Map.of(
                        "tied.auc", List.of(Metric.AUC_LOW, Metric.AUC, Metric.AUC_HIGH),
                        "tied.ks", List.of(Metric.KS),
                        "tied.line", List.of(Metric.CALIBRATION_INTERCEPT, Metric.CALIBRATION_SLOPE),
                        "tied.losses", List.of(Metric.LOG_LOSS, Metric.BRIER))
                .forEach((key, figures) -> assertThat(
                                figures.stream().mapToDouble(metrics::get).toArray())
                        .as(key)
                        .containsExactly(expected(key), within(1e-7)));
    }

    private static TrainingOptions options(String fit) {
        TrainingOptions options = new TrainingOptions().target("ill").features("age", "dose", "smoker", "ward");
        for (String word : fit.split("-")) {
            switch (word) {
                case "robust" -> options.robustErrors();
                case "cluster" -> options.clusteredErrors("clinic");
                case "weight" -> options.weight("copies");
                case "offset" -> options.offset("shift");
                case "trials" -> options.target("hits").trials("tries");
                case "balanced" -> options.balanceClasses();
                case "firth" -> options.firth();
                default -> assertThat(word).isEqualTo("plain");
            }
        }
        return options;
    }

    private static double[] expected(String key) {
        Properties expected = new Properties();
        try (Reader reader = Files.newBufferedReader(Fixtures.reference("expected.properties"))) {
            expected.load(reader);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return Arrays.stream(expected.getProperty(key).split(" "))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
