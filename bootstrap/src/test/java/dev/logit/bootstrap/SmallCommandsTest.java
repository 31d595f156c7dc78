package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.logit;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SmallCommandsTest {
    /** The expected figures are -ln p and (1 - p)², and for odds a:b, a / (a + b) and ln(a / b). */
    @ParameterizedTest
    @CsvSource({
        "5:3, probability +0.6250",
        "1:6, log-odds +-1.7918",
        "6, log-odds +1.7918",
        "--probability=0.9, 1 +0.1054 +0.0100",
        "--probability=0.0001, 1 +9.2103 +0.9998",
        "--log-odds=-800, 1 +800.0000 +1.0000"
    })
    void oddsAreConverted(String word, String line) {
        assertThat(logit("odds", word).succeeded().out()).containsPattern("(?m)^" + line + "$");
    }

    @Test
    void oddsBeyondADoubleAreNullInJson() {
        JsonNode json = logit("odds", "--log-odds", 800, "--json").json();
        assertThat(json.get("odds").isNull()).isTrue();
        assertThat(json.get("probability").asDouble()).isEqualTo(1);
        assertThat(json.get("log_odds").asDouble()).isEqualTo(800);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "odds",
                "odds 5:3 --log-odds 1",
                "odds 5:x",
                "odds 0:1",
                "odds --probability 1",
                "trian",
                "-x",
                "-q"
            })
    void aWrongLineExitsWithTwo(String line) {
        Run run = logit((Object[]) line.split(" "));
        run.failed(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void helpAndVersionNeedNothingElse() {
        assertThat(logit("--help").succeeded().out()).contains("train", "predict", "Examples", "Exit status");
        assertThat(logit("predict", "-h").succeeded().out()).contains("--into-url URL", "Examples");
        assertThat(logit("help", "predict")).isEqualTo(logit("predict", "--help"));
        assertThat(logit("--version").succeeded().out()).startsWith("logit ").hasLineCount(1);
        assertThat(logit("completion").succeeded().out()).contains("--target", "elastic-net", "complete -F");
    }

    @Test
    void pluginsAreListedEvenBesideABrokenJar(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("broken.jar"), "not a jar");
        Run run = logit("plugins", "--plugins", folder).succeeded();
        assertThat(run.out()).contains("source", "csv", "delimiter=", "optimizer", "newton");
        assertThat(run.err()).startsWith("Warning: ").contains("broken.jar");
        assertThat(logit("plugins", "--json").json().get("plugins").findValuesAsString("name"))
                .contains("csv", "jdbc", "libsvm", "newton", "json", "sql", "pmml", "html");
        assertThat(logit("train", Run.PAYMENTS, "--target", "fraud", "--plugins", folder)
                        .succeeded()
                        .err())
                .containsOnlyOnce("Warning: ")
                .contains("broken.jar");
    }
}
