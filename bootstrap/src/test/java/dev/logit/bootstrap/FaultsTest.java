package dev.logit.bootstrap;

import static dev.logit.bootstrap.Run.PAYMENTS;
import static dev.logit.bootstrap.Run.logit;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.adapters.cli.Terminal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real signals, pipes and devices, most of them against a process of its own. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class FaultsTest {
    private static Path model;

    @TempDir
    Path folder;

    private Process process;

    @BeforeAll
    static void train(@TempDir Path shared) {
        model = shared.resolve("model.json");
        logit("train", PAYMENTS, "--target", "fraud", "-o", model).succeeded();
    }

    @AfterEach
    void stop() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    @Test
    void aFullDiskUnderTheReportKeepsTheEarlierModel() throws IOException {
        Path earlier = Files.writeString(folder.resolve("model.json"), "earlier");
        assertThat(logit("train", PAYMENTS, "--target", "fraud", "-o", earlier, "--report", "/dev/full")
                        .failed(1))
                .contains("Cannot write /dev/full");
        assertThat(earlier).hasContent("earlier");
        logit("train", PAYMENTS, "--target", "fraud", "-o", "/dev/null", "--report", "/dev/null")
                .succeeded();
    }

    @Test
    void aFullDiskUnderStandardOutputIsAnError() throws Exception {
        process = program("-Xmx256m", "predict", model, PAYMENTS)
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(errors())
                .startsWith("Error: Cannot write to standard output")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void aReaderThatLeavesEndsTheJobQuietly() throws Exception {
        process = program("-Xmx256m", "predict", model, PAYMENTS).start();
        try (InputStream scores = process.getInputStream()) {
            assertThat(scores.readNBytes(10)).asString(UTF_8).isEqualTo("payment_id");
        }
        assertThat(errors()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aReaderThatLeavesIsAnErrorIfItCostsAFile() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        Terminal terminal = new Terminal(
                new Terminal.Channel(Channels.newOutputStream(pipe.sink()), false),
                new Terminal.Channel(OutputStream.nullOutputStream(), false),
                Map.of(),
                question -> Optional.empty());
        Path file = folder.resolve("file");
        assertThat(Run.in(terminal, "train", PAYMENTS, "--target", "fraud", "-o", "-", "--report", file))
                .isEqualTo(1);
        assertThat(file).doesNotExist();
        assertThat(Run.in(terminal, "train", PAYMENTS, "--target", "fraud", "-o", file))
                .isZero();
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void ctrlCKeepsTheEarlierScoresAndLeavesNoTemporaryFile() throws Exception {
        assertThat(signalWhileWriting("INT")).isEqualTo(128 + 2);
        assertThat(folder.toFile().list()).containsExactly("scores.csv");
    }

    @Test
    void killNineKeepsTheEarlierScores() throws Exception {
        assertThat(signalWhileWriting("KILL")).isEqualTo(128 + 9);
    }

    @Test
    void runningOutOfMemorySaysWhatToChange() throws Exception {
        Path rows = folder.resolve("wide.csv");
        // The Hessian of 3,000 terms alone is larger than the heap.
        Files.writeString(
                rows,
                IntStream.range(0, 24_000)
                        .mapToObj(row -> "level" + row / 8 + "," + row % 2 + "\n")
                        .collect(joining("", "kind,y\n", "")));
        process = program("-Xmx24m", "train", rows, "--target", "y").start();
        assertThat(errors()).contains("Out of memory", "JAVA_OPTS=-Xmx").doesNotContain("\tat ");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    /** Standard input stays open, so the job cannot end before the signal; and scores are on disk by then. */
    private int signalWhileWriting(String signal) throws Exception {
        Path scores = Files.writeString(folder.resolve("scores.csv"), "earlier");
        process = program("-Xmx256m", "predict", model, "-", "-o", scores).start();
        String sample = Files.readString(PAYMENTS);
        OutputStream input = process.getOutputStream();
        input.write(sample.getBytes(UTF_8));
        while (Arrays.stream(folder.toFile().listFiles()).allMatch(file -> file.length() < 1000)) {
            input.write(sample.substring(sample.indexOf('\n') + 1).getBytes(UTF_8));
        }
        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                .start()
                .waitFor();
        int status = process.waitFor();
        assertThat(scores).hasContent("earlier");
        return status;
    }

    private String errors() throws IOException {
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }

    private static ProcessBuilder program(String heap, Object... words) {
        // A build that runs in the background ignores Ctrl-C, and its children would inherit that.
        List<String> command = new ArrayList<>(List.of("env", "--default-signal=INT"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(heap, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        Arrays.stream(words).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return builder;
    }
}
