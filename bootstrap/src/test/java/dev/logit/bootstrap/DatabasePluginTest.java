package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.logit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A driver that the program does not ship. The build puts DuckDB's in a folder, and not on the class path. */
class DatabasePluginTest {
    private static final Path DRIVERS = Path.of("target", "test-drivers");

    @Test
    void trainsOnParquetThroughDuckdb(@TempDir Path folder) throws Exception {
        Path parquet = folder.resolve("payments.parquet");
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {DRIVERS.resolve("duckdb_jdbc.jar").toUri().toURL()})) {
            Driver driver = (Driver)
                    loader.loadClass("org.duckdb.DuckDBDriver").getConstructor().newInstance();
            try (Connection connection = driver.connect("jdbc:duckdb:", new Properties());
                    Statement statement = connection.createStatement()) {
                statement.execute("COPY (FROM read_csv('%s', types = {'fraud': 'VARCHAR'})) TO '%s'"
                        .formatted(Run.PAYMENTS, parquet));
            }
        }
        Path model = folder.resolve("model.json");
        String query = "SELECT * FROM '" + parquet + "'";
        assertThat(logit("train", "jdbc:duckdb:", "--query", query, "--target", "fraud", "-o", model)
                        .failed(1))
                .contains("--plugins");

        Map<String, Double> expected = logit("train", Run.PAYMENTS, "--target", "fraud", "-o", model, "--json")
                .coefficients();
        Map<String, Double> trained = logit(
                        "train",
                        "jdbc:duckdb:",
                        "--plugins",
                        DRIVERS,
                        "--query",
                        query,
                        "--target",
                        "fraud",
                        "-o",
                        model,
                        "--json")
                .coefficients();
        assertThat(trained).containsOnlyKeys(expected.keySet());
        // The two sources cut the rows into different blocks, so sums round differently.
        expected.forEach(
                (term, coefficient) -> assertThat(trained.get(term)).as(term).isCloseTo(coefficient, within(1e-9)));
    }
}
