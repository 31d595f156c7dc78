package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.logit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole program on one engine, against the same rows in a CSV file. */
abstract class DatabaseContract {
    private static final int ROWS = 400;
    private static final String COLUMNS = "serial_no,amount,rate,score,member,channel,opened,late";

    @TempDir
    Path folder;

    private Path csv;
    private Path model;

    abstract String dialect();

    abstract String url();

    /** The engine's name for single precision. */
    String singlePrecision() {
        return "REAL";
    }

    @BeforeEach
    void storeTheSameRowsTwice() throws IOException, SQLException {
        SplittableRandom random = new SplittableRandom(11);
        List<String> lines = new ArrayList<>(List.of(COLUMNS));
        StringJoiner values = new StringJoiner(", ", "INSERT INTO loans VALUES ", "");
        for (int row = 1; row <= ROWS; row++) {
            String amount = row % 9 == 0
                    ? ""
                    : BigDecimal.valueOf(random.nextInt(100_000), 2).toString();
            double score = random.nextGaussian();
            List<String> cells = List.of(
                    Integer.toString(row),
                    amount,
                    "0." + random.nextInt(1, 1000),
                    Double.toString(score),
                    Boolean.toString(random.nextBoolean()),
                    List.of("web", "WEB", "shop", "").get(random.nextInt(4)),
                    "2024-01-" + random.nextInt(10, 29),
                    score + random.nextGaussian() > 0.5 ? "yes" : "no");
            lines.add(String.join(",", cells));
            values.add("(%s, %s, %s, %s, %s, '%s', '%s', '%s')"
                    .formatted(cells.stream()
                            .map(cell -> cell.isEmpty() ? "NULL" : cell)
                            .toArray())
                    .replace("'NULL'", "NULL"));
        }
        csv = Files.write(folder.resolve("loans.csv"), lines);
        model = folder.resolve("model.json");
        execute(
                "DROP TABLE IF EXISTS scores",
                "DROP TABLE IF EXISTS loans",
                "CREATE TABLE loans (serial_no INTEGER PRIMARY KEY, amount DECIMAL(8,2), rate " + singlePrecision()
                        + ", score DOUBLE PRECISION, member BOOLEAN, channel VARCHAR(9), opened DATE, late VARCHAR(3))",
                values.toString());
    }

    @Test
    void trainsTheModelThatTheFileGives() {
        Map<String, Double> expected = trainOnFile().coefficients();
        Run trained = trainOnTable();
        assertThat(trained.coefficients().keySet())
                .map(name -> name.toLowerCase(Locale.ROOT))
                .isEqualTo(expected.keySet().stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList());
        assertThat(List.copyOf(trained.coefficients().values())).isEqualTo(List.copyOf(expected.values()));
        assertThat(trained.json().get("left_out").toString().toLowerCase(Locale.ROOT))
                .containsPattern("serial_no[^}]*identifier")
                .containsPattern("opened[^}]*date");
    }

    @Test
    void scoresTheSameInTheFileTheTableAndExportedSql() throws SQLException {
        trainOnTable().succeeded();
        double[] expected = probabilities(logit("predict", model, csv, "--keep", "serial_no"));
        assertThat(expected).hasSize(ROWS);
        String sql = logit("export", model, "--format", "sql", "--dialect", dialect(), "--table", "loans")
                .succeeded()
                .out();
        assertThat(select(sql)).containsExactly(expected, within(1e-12));

        trainOnFile().succeeded();
        logit("predict", model, url(), "--table", "loans", "--into", "scores").succeeded();
        assertThat(select("SELECT probability FROM scores ORDER BY serial_no")).containsExactly(expected);
        assertThat(logit("predict", model, url(), "--table", "loans", "--into", "scores")
                        .failed(1))
                .contains("--replace");
        assertThat(logit("predict", model, url(), "--table", "loans", "--into", "loans", "--replace")
                        .failed(1))
                .contains("is not replaced");
        logit("predict", model, csv, "--into", "scores", "--into-url", url(), "--replace", "--reasons", 2)
                .succeeded();
        assertThat(select("SELECT probability FROM scores")).containsExactly(expected);
    }

    /** For an engine that has users. */
    void assertPasswordStaysSecret(String password) throws IOException {
        Path report = folder.resolve("report.html");
        String bare = url().replaceFirst("(?i)[&;]password=.*", "");
        List<Run> runs = List.of(
                logit(
                                "train",
                                url(),
                                "--table",
                                "loans",
                                "--target",
                                "late",
                                "-o",
                                model,
                                "--report",
                                report,
                                "--verbose")
                        .succeeded(),
                logit("show", model, "--json").succeeded(),
                Run.withEnvironment(
                                Map.of("LOGIT_PASSWORD", password),
                                "predict",
                                model,
                                bare,
                                "--table",
                                "loans",
                                "--into",
                                "scores",
                                "--verbose")
                        .succeeded(),
                logit("evaluate", model, url(), "--query", "SELECT nothing FROM loans", "--verbose"),
                logit("train", url() + "x", "--table", "loans", "--target", "late", "--verbose"),
                logit("train", url(), url(), "--table", "loans", "--target", "late"));
        assertThat(runs).extracting(Run::status).containsExactly(0, 0, 0, 1, 1, 2);
        assertThat(runs + Files.readString(model) + Files.readString(report)).doesNotContain(password);
    }

    static String server(String variable) {
        String url = System.getenv(variable);
        assumeTrue(url != null, "Needs a server, which .ci/databases starts");
        return url;
    }

    private static double[] probabilities(Run scored) {
        return scored.succeeded()
                .out()
                .lines()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",")[1]))
                .toArray();
    }

    private Run trainOnFile() {
        return logit("train", csv, "--target", "late", "--ignore", "serial_no", "-o", model, "--json");
    }

    Run trainOnTable() {
        return logit("train", url(), "--table", "loans", "--target", "late", "-o", model, "--json");
    }

    void execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private double[] select(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url());
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            DoubleStream.Builder probabilities = DoubleStream.builder();
            while (result.next()) {
                probabilities.add(result.getDouble("probability"));
            }
            return probabilities.build().toArray();
        }
    }
}
