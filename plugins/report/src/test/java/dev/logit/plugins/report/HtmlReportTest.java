package dev.logit.plugins.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.logit.application.report.Findings;
import dev.logit.application.report.ReportFormat;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.SparseTerm;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlReportTest {
    private final Sample sample = new Sample();

    @Test
    void isFoundAsAPlugin() {
        assertThat(ServiceLoader.load(ReportFormat.class))
                .extracting(ReportFormat::name)
                .containsExactly("html");
    }

    @Test
    void opensWithTheVerdictAndHasEveryChart() {
        sample.estimation = Sample.estimation("l1", Estimation.Separation.NONE, true);
        sample.path = List.of(
                new Findings.PathStep(0.1, 0.6, 0),
                new Findings.PathStep(0.01, 0.4, 1),
                new Findings.PathStep(0.001, 0.5, 2));
        Document page = sample.page();

        assertThat(page.select("section").eachAttr("id")).startsWith("verdict", "terms");
        assertThat(page.select("figure:has(.plot)").eachAttr("id"))
                .containsExactly(
                        "sigmoid",
                        "losses",
                        "roc",
                        "precision-recall",
                        "calibration",
                        "scores",
                        "convergence",
                        "path",
                        "path-terms");
        assertThat(page.expectFirst("#path path").attr("d")).isEqualTo("M100 0L50 100L0 50");
        assertThat(page.expectFirst("#path svg:has(> line.dashes)").attr("x")).isEqualTo("50%");
        assertThat(page.select("#columns").text()).contains("payment_id (identifier)");
    }

    // By hand: of 320 positives and 680 negatives, 0.9 flags 90 and 10, 0.6 flags 210 and 90, 0.3 flags 270 and 230.
    @Test
    void drawsTheCurvesWhereTheCountsPutThem() {
        Document page = sample.page();

        assertThat(page.expectFirst("#roc path.model").attr("d"))
                .isEqualTo("M0 100L1.47 71.88L13.24 34.38L33.82 15.63L100 0");
        assertThat(page.expectFirst("#precision-recall path.model").attr("d"))
                .isEqualTo("M0 10L28.13 10L28.13 30L65.63 30L65.63 46L84.38 46L84.38 68L100 68");
        assertThat(page.select(".matrix b").eachText()).containsExactly("210", "110", "90", "590");
        assertThat(page.select(".rates dd").eachText()).containsExactly("30.0%", "70.0%", "65.6%", "0.677", "80.0%");
    }

    // Python: exp(k * (b + s * 1.959964 * se)) for s in (0, -1, 1), and k of 1 and of the standard deviation.
    @Test
    void showsOddsRatiosPerUnitAndPerStandardDeviation() {
        assertThat(sample.page().select(".forest tbody tr").eachText())
                .containsExactly(
                        "amount plotted per SD of 50.0 1.020 1.016 to 1.024 2.72 2.23 to 3.31 0.02000 SE 0.00200 0.031",
                        "channel=web 20.0% of rows, against “shop” 3.00 1.84 to 4.90 1.099 SE 0.250 0.031");
    }

    @Test
    void showsOddsRatiosThatOverflow() {
        sample.features = List.of(
                Sample.number("up", Sample.estimate(1000, 100)), Sample.number("down", Sample.estimate(-1e300, 1e300)));
        Document page = sample.page();

        assertThat(page.select(".forest").text()).contains("1.97e434", "exp(-1.00e300)");
        assertThat(page.select(".track path")).hasSize(2);
        assertWhole(page);
    }

    @Test
    void aPenalisedFitHasNoIntervalsAndCountsItsZeros() {
        sample.features =
                List.of(Sample.number("kept", Sample.penalised(1)), Sample.number("gone", Sample.penalised(0)));

        assertThat(sample.page().select("#terms").text())
                .contains("no intervals", "kept", "1 term at exactly zero")
                .doesNotContain("gone", "SE ");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 34, 35, 1000})
    void listsEveryTermUpToAThousand(int terms) {
        sample.features = IntStream.range(0, terms)
                .<Feature>mapToObj(term -> Sample.number("x" + term, Sample.estimate(1, 0.5)))
                .toList();
        Document page = sample.page();

        assertThat(page.select(".forest tbody bdi").eachText())
                .isEqualTo(sample.features.stream().map(Feature::column).toList());
        assertThat(page.select("#terms > .forest tbody tr")).hasSize(terms < 35 ? terms : 25);
        assertWhole(page);
    }

    @Test
    void keepsTheLargestOfAMillionSparseTerms() {
        sample.features = List.of();
        sample.sparseTerms = IntStream.range(0, 1_000_000)
                .mapToObj(index ->
                        new SparseTerm(index, 0.01, Sample.penalised(index == 654_321 ? -9 : 1 / (index + 1.0))))
                .toList();
        String html = sample.html();

        assertThat(html.length()).isLessThan(600_000);
        Document page = Jsoup.parse(html);
        assertThat(page.select(".forest tbody bdi").eachText())
                .startsWith("654321", "0", "1")
                .endsWith("998");
        assertThat(page.select("#terms").text()).contains("the other 999,000 terms");
    }

    @ParameterizedTest
    @CsvSource({"0, 40", "40, 0"})
    void rowsOfOneLabelGetReasonsInPlaceOfFigures(double positives, double negatives) {
        sample.basis = Findings.Basis.EVALUATION;
        sample.convergence = List.of();
        sample.groups = List.of(new Sample.Group(0.2, positives, negatives));
        sample.values.keySet().retainAll(Set.of(Metric.LOG_LOSS, Metric.BRIER, Metric.ACCURACY, Metric.BASE_RATE));
        Document page = sample.page();

        assertThat(page.select(".headline").text()).contains("only one label");
        assertThat(page.expectFirst(".tiles dd").text()).isEqualTo("undefined only one label");
        assertThat(page.select("#roc, #precision-recall, #convergence")).isEmpty();
        assertWhole(page);
    }

    @Test
    void theSliderStartsAtTheModelsThresholdAndReachesTheScoresOfARareLabel() {
        sample.threshold = 0.0123;
        sample.groups = List.of(new Sample.Group(0.003, 3, 997), new Sample.Group(0.0005, 1, 1999));
        Findings findings = sample.findings();

        Slider slider = Slider.of(findings.assessment(), new ScoreCharts(findings).logOdds());

        assertThat(slider.stops())
                .extracting(stop -> stop.get("threshold"))
                .startsWith("0", "0.0005", "0.003", "0.005", "0.01", "0.0123", "0.015");
        assertThat(slider.first().get("threshold")).isEqualTo("0.0123");
        assertThat(slider.first().get("precision")).isEqualTo(Numbers.NONE);
    }

    // The effects are 3 for the fifth of rows that are gaps and 2 * SD 1.5 for the value: sqrt(9 * 0.16 + 9).
    @Test
    void aColumnsInfluenceIsTheSpreadOfItsEffect() {
        Feature.Gap gap = new Feature.Gap(0.2, Sample.penalised(3));
        sample.features = List.of(
                Sample.category("kind", "a", "b", Sample.penalised(-5)),
                new NumericFeature("age", 40, 1.5, 0, 90, Sample.penalised(2), gap));

        List<Columns.Line> lines = Columns.of(sample.findings().model()).open();

        assertThat(lines.get(0).influence()).isCloseTo(Math.sqrt(10.44), within(1e-12));
        assertThat(lines.get(0).details()).isEqualTo("mean 40, SD 1.5; 20.0% gaps, filled with the mean and flagged");
        assertThat(lines.get(1).influence()).isCloseTo(5 * 0.4, within(1e-12));
    }

    @Test
    void holdsNoCellOfANumericColumn() {
        assertThat(sample.html()).doesNotContain("987654", "987,654");
    }

    @Test
    void isTheSameInEveryLocale() {
        String expected = sample.html();
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(sample.html()).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void cutsLongNamesInTheMiddle() {
        Document page =
                sample.withEveryName("start" + "😀".repeat(100_000) + "end").page();

        assertThat(page.expectFirst(".forest bdi").text())
                .startsWith("start😀")
                .contains("😀…😀")
                .endsWith("😀end");
        assertThat(page.html().length()).isLessThan(100_000);
    }

    @Property(seed = "20", tries = 30)
    void noTextChangesTheMarkupOrSpoilsTheEncoding(@ForAll String text) {
        String html = new Sample()
                .withEveryName("\"'></title></script><img src=x>%s\uD800" + text)
                .html();

        assertThat(UTF_8.newEncoder().canEncode(html)).isTrue();
        assertThat(tags(Jsoup.parse(html)))
                .isEqualTo(tags(new Sample().withEveryName("plain").page()));
    }

    private static List<String> tags(Document page) {
        return page.getAllElements().stream().map(element -> element.tagName()).toList();
    }

    private static void assertWhole(Document page) {
        assertThat(page.body().html()).doesNotContain("NaN", "Infinity", "null");
    }
}
