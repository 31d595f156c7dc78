package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.PAYMENTS;
import static dev.logit.bootstrap.Run.logit;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code predict}, {@code evaluate} and {@code export}, with a model of the sample. */
class ScoringTest {
    /** From R's glm. */
    private static final double FIRST_PROBABILITY = 0.007419325;

    private static Path model;
    private static JsonNode training;

    @TempDir
    Path folder;

    @BeforeAll
    static void train(@TempDir Path shared) {
        model = shared.resolve("model.json");
        training = logit("train", PAYMENTS, "--target", "fraud", "-o", model, "--json")
                .json();
    }

    @Test
    void predictWritesARowForEachInOrder() {
        Run run = logit("predict", model, PAYMENTS, "--keep", "payment_id", "--reasons", 2, "--threads", 3);
        List<String> lines = run.succeeded().out().lines().toList();
        assertThat(lines).hasSize(5001);
        assertThat(lines.get(0)).startsWith("payment_id,probability,prediction,note,reason");
        assertThat(Double.parseDouble(lines.get(1).split(",")[1])).isCloseTo(FIRST_PROBABILITY, within(1e-6));
        assertThat(lines.subList(1, 5001)).isSorted();
    }

    @Test
    void theNameOfTheOutputChoosesTabsAndCompression() throws IOException {
        Path scores = folder.resolve("scores.tsv.gz");
        assertThat(logit("predict", model, PAYMENTS, "--keep", "", "-o", scores)
                        .succeeded()
                        .err())
                .contains("Wrote 5,000 rows");
        try (InputStream input = new GZIPInputStream(Files.newInputStream(scores))) {
            assertThat(new String(input.readAllBytes(), UTF_8))
                    .startsWith("probability\tprediction\tnote")
                    .hasLineCount(5001);
        }
    }

    @Test
    void aFormulaStaysTextUnlessRawIsAskedFor() throws IOException {
        Path rows = Files.writeString(
                folder.resolve("rows.csv"), Files.readString(PAYMENTS).replace("P100001", "=1+1"));
        assertThat(logit("predict", model, rows).succeeded().out())
                .doesNotContain("\n=1+1")
                .contains("=1+1");
        assertThat(logit("predict", model, rows, "--raw").succeeded().out()).contains("\n=1+1,");
    }

    @Test
    void scoresGoIntoADatabaseWhereTheExportedSqlAgrees() throws IOException, SQLException {
        String url = "jdbc:sqlite:" + Files.createFile(folder.resolve("shop.db"));
        logit("predict", model, PAYMENTS, "--into", "scores", "--into-url", url).succeeded();
        assertThat(logit("predict", model, PAYMENTS, "--into", "scores", "--into-url", url)
                        .err())
                .contains("--replace");
        logit("predict", model, PAYMENTS, "--into", "scores", "--into-url", url, "--replace")
                .succeeded();
        String sql = logit("export", model, "--format", "sql", "--dialect", "sqlite", "--table", "payments")
                .succeeded()
                .out();
        try (Connection connection = DriverManager.getConnection(url)) {
            connection
                    .createStatement()
                    .execute("create view payments as select amount, channel, merchant, card, abroad, account_years,"
                            + " declines_24h from scores where payment_id = 'P100001'");
            ResultSet row = connection.createStatement().executeQuery(sql);
            assertThat(row.next()).isTrue();
            assertThat(row.getDouble("probability")).isCloseTo(FIRST_PROBABILITY, within(1e-6));
        }
    }

    @Test
    void evaluatingTheTrainingRowsGivesTheTrainingMetrics() {
        JsonNode json = logit("evaluate", model, PAYMENTS, "--json").json();
        assertThat(json.get("rows").asLong()).isEqualTo(5000);
        for (String metric : List.of("log_loss", "brier", "auc", "average_precision", "recall")) {
            assertThat(json.get("metrics").get(metric).asDouble())
                    .isCloseTo(training.get("metrics").get(metric).asDouble(), within(1e-9));
        }
        Path report = folder.resolve("report.html");
        assertThat(logit("evaluate", model, PAYMENTS, "--report", report)
                        .succeeded()
                        .out())
                .contains("Scored 5,000 rows", "AUC", "actually yes", "Calibration");
        assertThat(report).isNotEmptyFile();
    }

    @Test
    void anUndefinedMetricIsNullWithAReason() throws IOException {
        List<String> honest = Files.readAllLines(PAYMENTS).stream()
                .filter(line -> !line.endsWith(",yes"))
                .toList();
        Path rows = Files.write(folder.resolve("honest.csv"), honest);
        JsonNode metrics = logit("evaluate", model, rows, "--json").json().get("metrics");
        assertThat(metrics.get("auc").isNull()).isTrue();
        assertThat(logit("evaluate", model, rows).out().replace('\n', ' '))
                .contains("No AUC: " + metrics.at("/undefined/auc").asString())
                .doesNotContain("NaN");
    }

    @Test
    void pmmlIsExported() {
        Path pmml = folder.resolve("model.pmml");
        logit("export", model, "--format", "pmml", "-o", pmml).succeeded();
        assertThat(pmml).content(UTF_8).contains("<RegressionModel").endsWith("</PMML>\n");
    }

    @Test
    void anExportNamedAsGzipIsCompressed() throws IOException {
        Path compressed = model.resolveSibling("model.pmml.gz");
        logit("export", model, "--format", "pmml", "-o", compressed).succeeded();
        try (InputStream input = new GZIPInputStream(Files.newInputStream(compressed))) {
            assertThat(input)
                    .hasContent(logit("export", model, "--format", "pmml").out());
        }
    }

    @Test
    void aCalibrationInterceptOfZeroShowsNoRoundingNoise() {
        assertThat(logit("evaluate", model, PAYMENTS).succeeded().out()).contains("intercept 0.0000 (ideal 0)");
    }

    @ParameterizedTest
    @CsvSource({
        "predict MODEL ROWS --replace, --replace needs --into",
        "predict MODEL ROWS --into t -o x, cannot go with",
        "predict MODEL ROWS --into t, --into-url",
        "predict MODEL ROWS --table t, JDBC URL",
        "predict MODEL ROWS --threshold 0.3, an option of train",
        "predict MODEL, needs SOURCE",
        "export MODEL, needs --format",
        "export MODEL --format pmlm, Nearest: pmml",
        "export MODEL --format pmml --table t, does not apply"
    })
    void aWrongLineSaysWhatIsWrong(String line, String message) {
        Map<String, Object> files = Map.of("MODEL", model, "ROWS", PAYMENTS);
        Object[] words = Arrays.stream(line.split(" "))
                .map(word -> files.getOrDefault(word, word))
                .toArray();
        assertThat(logit(words).failed(2)).contains(message);
    }
}
