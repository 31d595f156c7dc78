package dev.logit.bootstrap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What is broken or ambiguous is refused by its line and cause, and earlier outputs stay as they were. */
class InputFaultsTest {
    private static final String CLEAN = Loans.clean().text(",");
    private static final String ROW = "500.25,0.05,1.5,Oslo,2024-01-01,no\n";

    @TempDir
    static Path shared;

    private static Path model;

    @TempDir
    Path folder;

    @BeforeAll
    static void trainOnTheCleanFile() throws IOException {
        model = shared.resolve("model.json");
        Run.logit("train", Files.writeString(shared.resolve("clean.csv"), CLEAN), "--target", "late", "-o", model)
                .succeeded();
    }

    static Stream<Arguments> faults() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream output = new GZIPOutputStream(packed)) {
            output.write(CLEAN.getBytes(UTF_8));
        }
        String many = CLEAN + ROW.repeat(150_000);
        return Stream.of(
                fault("too few fields", CLEAN + "1,2\n", "line 122 has 2 fields"),
                fault("too many fields", CLEAN + "1," + ROW, "line 122 has 7 fields"),
                fault("the first fault of many splits", many + "1,2\n".repeat(900_000), "line 150122 has"),
                fault("an unclosed quote", CLEAN + '"' + ROW + ROW, "line 122: a quote opens"),
                fault("a word among numbers", many + ROW.replace("500.25", "ask"), "line 150122", "'ask'", "amount"),
                fault(
                        "whole numbers with a minus after them",
                        Loans.clean()
                                .respell(number -> number.replaceAll("-(\\d+).*", "$1-"), Loans.BALANCE)
                                .text(","),
                        "-' in column balance"),
                fault("infinity", CLEAN + ROW.replace("500.25", "inf"), "line 122", "amount"),
                fault("a repeated name", CLEAN.replace("opened", "rate"), "both named 'rate'"),
                fault("no header", CLEAN.substring(CLEAN.indexOf('\n') + 1), "line 1", "--no-header"),
                fault("an empty file", "", "is empty"),
                fault("a workbook", "PK\3\4", "workbook"),
                fault("Parquet", "PAR1\25", "Parquet"),
                argumentSet("Latin-1", CLEAN.getBytes(ISO_8859_1), new String[] {"is not UTF-8", "--encoding"}),
                argumentSet("truncated gzip", Arrays.copyOf(packed.toByteArray(), packed.size() - 4), new String[] {
                    "line 122", "truncated"
                }));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void refusesInTrainingAndInScoring(byte[] content, String[] parts) throws IOException {
        Path file = Files.write(folder.resolve("broken.csv"), content);
        Path output = Files.writeString(folder.resolve("output"), "earlier");

        assertThat(Run.logit("train", file, "--target", "late", "-o", output, "--threads", 3)
                        .failed(1))
                .contains(parts);
        assertThat(Run.logit("predict", model, file, "-o", output, "--threads", 3)
                        .failed(1))
                .contains(parts);

        assertThat(output).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("broken.csv", "output");
    }

    @Test
    void asksWhatALoneMarkMeans() throws IOException {
        Path file = Files.writeString(folder.resolve("open.csv"), "x;y\n1.250;a\n2.500;b\n3.750;a\n4.125;b\n1.500;b\n");
        Path output = folder.resolve("model.json");
        assertThat(Run.logit("train", file, "--target", "y", "-o", output).failed(1))
                .contains("line 2", "--decimal");

        double perUnit = Run.logit("train", file, "--target", "y", "-o", output, "--json", "--decimal", ".")
                .coefficients()
                .get("x");
        double perThousandth = Run.logit("train", file, "--target", "y", "-o", output, "--json", "--decimal", ",")
                .coefficients()
                .get("x");
        assertThat(1000 * perThousandth).isCloseTo(perUnit, withinPercentage(1e-4));
    }

    @Test
    void readsALateChangeOfNatureAsIfItCameFirst() throws IOException {
        String numbers = "0,no\n1,no\n1,yes\n2,no\n2,yes\n2,yes\n0,no\n0,yes\n".repeat(130_000);
        String words = "3+,yes\n3+,no\n3+,yes\n";
        Map<String, Double> early = train("children,late\n" + words + numbers).coefficients();
        Map<String, Double> late = train("children,late\n" + numbers + words).coefficients();

        assertThat(late.keySet()).containsExactlyElementsOf(early.keySet());
        // The model is saturated, so each coefficient is a log odds ratio: 2:1 against the reference's 1:2.
        assertThat(late.get("children=3+")).isCloseTo(Math.log(4), within(1e-4));
    }

    @Test
    void keepsQuotedLineBreaksWholeAcrossSplits() throws IOException {
        String note = "\"" + "1,2,no\n".repeat(3000) + "\",";
        String noted = CLEAN.lines()
                .map(line -> (line.startsWith("amount") ? "note," : note) + line + "\n")
                .collect(joining());
        assertThat(train(noted).json().get("rows").asInt()).isEqualTo(120);
        Run scoring = Run.logit("predict", model, folder.resolve("rows.csv"), "--keep", "late")
                .succeeded();
        assertThat(scoring.out())
                .isEqualTo(Run.logit("predict", model, shared.resolve("clean.csv"), "--keep", "late")
                        .out());
    }

    @Test
    void reportsABadOutputBeforeItReadsARow() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.csv"), CLEAN + "1,2\n");
        Path nowhere = folder.resolve("absent/output");
        assertThat(Run.logit("train", broken, "--target", "late", "-o", nowhere).failed(1))
                .contains("does not exist");
        assertThat(Run.logit("predict", model, broken, "-o", nowhere).failed(1)).contains("does not exist");
        assertThat(Run.logit("predict", model, broken, "-o", broken).failed(2)).contains("would overwrite");
        assertThat(Run.logit("predict", model, broken, "-o", model).failed(2)).contains("would overwrite");
    }

    @Test
    void keepsControlCharactersFromTheTerminal() throws IOException {
        String hostile = CLEAN.replace("New York", "\u001b]0;York\u0007").replace("rate", "\u001b]rate\u009b");
        Path file = Files.writeString(folder.resolve("hostile.csv"), hostile);
        Path output = folder.resolve("model.json");
        for (Run run : List.of(
                Run.onTerminal(Map.of(), "train", file, "--target", "late", "-o", output)
                        .succeeded(),
                Run.onTerminal(Map.of(), "train", file, "--target", "rat", "-o", output),
                Run.onTerminal(Map.of(), "show", output).succeeded(),
                Run.onTerminal(Map.of(), "predict", output, file).succeeded())) {
            assertThat(run.out() + run.err()).contains("]rate").doesNotContain("\u001b]", "\u0007", "\u009b");
        }
    }

    private Run train(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("rows.csv"), text);
        return Run.logit("train", file, "--target", "late", "--json", "-o", folder.resolve("model.json"));
    }

    private static Arguments fault(String name, String text, String... parts) {
        return argumentSet(name, text.getBytes(UTF_8), parts);
    }
}
