package dev.logit.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DatabasePostgresqlTest extends DatabaseContract {
    @Override
    String dialect() {
        return "postgresql";
    }

    @Override
    String url() {
        return server("LOGIT_TEST_POSTGRESQL");
    }

    @Test
    void showsThePasswordNowhere() throws IOException {
        assertPasswordStaysSecret(url().replaceFirst(".*password=", ""));
    }

    @Test
    void givesTheSameBitsFromRangesOnAnyNumberOfThreads() throws Exception {
        execute(
                "DROP TABLE loans",
                "CREATE TABLE loans AS SELECT n, sin(n) AS x, sin(n) + cos(7 * n) > 0.5 AS late, repeat('x', 500) AS ballast"
                        + " FROM generate_series(1, 60000) n");
        Path model = folder.resolve("ranges.json");
        List<Map<String, Double>> fits = Stream.of(1, 4)
                .map(threads -> Run.logit(
                                "train",
                                url(),
                                "--table",
                                "loans",
                                "--target",
                                "late",
                                "--features",
                                "x",
                                "--threads",
                                threads,
                                "-o",
                                model,
                                "--json")
                        .coefficients())
                .toList();
        assertThat(fits.get(0)).containsKey("x").isEqualTo(fits.get(1));
        Run scored = Run.logit("predict", model, url(), "--table", "loans", "--keep", "n", "--threads", 4)
                .succeeded();
        assertThat(scored.out().lines().skip(1).map(line -> Integer.valueOf(line.split(",")[0])))
                .hasSize(60_000)
                .isSorted();
    }
}
