package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.PAYMENTS;
import static dev.logit.bootstrap.Run.logit;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that is printed can drive a terminal or give a password away. */
class SafeOutputTest {
    private static final String HOSTILE = "\033]0;x\007\u009b\u202e";
    private static final String COMMANDS = "[\033\007\u009b\u202e]";

    @TempDir
    Path folder;

    @Test
    void controlCharactersInNamesAndLevelsAreSpelledOut() throws IOException {
        String lines = "a,0\na,1\na,0\nb#,1\nb#,0\n".repeat(3);
        Path rows = Files.writeString(folder.resolve("rows.csv"), ("kind#,y\n" + lines).replace("#", HOSTILE));
        Path model = folder.resolve("model.json");
        List<Run> runs = List.of(
                logit("train", rows, "--target", "y", "-o", model),
                logit("train", rows, "--target", "kin"),
                logit("show", model, "--json"),
                Run.onTerminal(Map.of(), "predict", model, rows),
                Run.onTerminal(Map.of(), "export", model, "--format", "sql", "--dialect", "h2", "--table", "t"));
        for (Run run : runs) {
            assertThat(run.out() + run.err()).doesNotContainPattern(COMMANDS).containsIgnoringCase("\\u009b");
        }
        assertThat(logit("show", model, "--json").coefficients()).containsKey("kind" + HOSTILE + "=b" + HOSTILE);
        assertThat(logit("predict", model, rows).out()).as("data in a pipe").contains("b" + HOSTILE);
    }

    @Test
    void colourNeedsATerminalAndHonoursNoColor() {
        Map<String, String> capable = Map.of("TERM", "xterm");
        assertThat(Run.onTerminal(capable, "--help").out()).contains("\033[1m");
        assertThat(Run.onTerminal(capable, "trian").err()).startsWith("\033[31m");
        assertThat(Run.withEnvironment(capable, "--help").out()).doesNotContain("\033");
        assertThat(Run.onTerminal(Map.of("TERM", "xterm", "NO_COLOR", "1"), "--help")
                        .out())
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "URL",
                "show URL",
                "odds URL",
                "train URL --target y --table t",
                "train URL URL",
                "train x --cv URL",
                "train x --target --option=password=hunter2",
                "train x --password hunter2",
                "train x --pasword=hunter2",
                "train x -phunter2",
                "train x --optimizer URL",
                "train x --target y --option password=hunter2",
                "train URL --source csv --target y",
                "train jdbc:unknown://ada:hunter2@nowhere/shop --table t --target y"
            })
    void noErrorShowsAPasswordEvenWithItsStackTrace(String line) {
        String url = "jdbc:h2:" + folder.resolve("absent") + ";PASSWORD=hunter2";
        Run run = logit(Arrays.stream((line + " --verbose").split(" "))
                .map(word -> word.replace("URL", url))
                .toArray());
        assertThat(run.status()).isNotZero();
        assertThat(run.out() + run.err()).contains("Error: ").doesNotContain("hunt");
    }

    @Test
    void aPasswordInTheEnvironmentDoesNotDisturbAFile() {
        Run run = Run.withEnvironment(
                Map.of("LOGIT_PASSWORD", "hunter2"), "train", PAYMENTS, "--target", "fraud", "-o", "-", "--verbose");
        assertThat(run.succeeded().out() + run.err()).doesNotContain("hunter2");
    }

    @Test
    void theStackTraceComesOnlyWithVerbose() {
        assertThat(logit("show", "absent.json").failed(1)).hasLineCount(1);
        assertThat(logit("show", "absent.json", "--verbose").err()).contains("\tat dev.logit");
    }
}
