package dev.logit.bootstrap;

import static dev.logit.bootstrap.Loans.AMOUNT;
import static dev.logit.bootstrap.Loans.BALANCE;
import static dev.logit.bootstrap.Loans.CITY;
import static dev.logit.bootstrap.Loans.OPENED;
import static dev.logit.bootstrap.Loans.RATE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** However the table is saved, it gives the coefficients and the scores of the clean file, bit for bit. */
class InputFormsTest {
    private static final Loans LOANS = Loans.clean();
    private static final String CLEAN = LOANS.text(",");

    @TempDir
    static Path folder;

    private static Path model;
    private static Run cleanTraining;
    private static List<String> cleanScores;

    @BeforeAll
    static void readTheCleanFile() throws IOException {
        model = folder.resolve("clean.json");
        Path clean = Files.writeString(folder.resolve("clean.csv"), CLEAN);
        cleanTraining = Run.logit("train", clean, "--target", "late", "--json", "-o", model);
        cleanScores = scores(Run.logit("predict", model, clean, "--keep", "late"));
        assertThat(cleanTraining.coefficients())
                .containsOnlyKeys("(intercept)", "amount", "rate", "balance", "city=New York", "city=Z\u00fcrich");
        assertThat(cleanScores).hasSize(120);
    }

    static Stream<Arguments> layouts() {
        return Stream.of(
                argumentSet("semicolons", LOANS.text(";")),
                argumentSet("tabs", LOANS.text("\t")),
                argumentSet("pipes", LOANS.text("|")),
                argumentSet("sep= line", "sep=^\n" + LOANS.text("^")),
                argumentSet("CR LF and a byte-order mark", "\ufeff" + CLEAN.replace("\n", "\r\n")),
                argumentSet("CR, and none at the end", CLEAN.strip().replace("\n", "\r")),
                argumentSet(
                        "quoted line breaks",
                        LOANS.respell(city -> city + "\n", CITY).text(",")),
                argumentSet("titles", "Loans of 2024\nExported,2024-06-01,,,,\n,,,,,\n" + CLEAN),
                argumentSet("empty rows", "\n" + CLEAN.replace("yes\n", "yes\n\n,,,,,\n")),
                argumentSet("trailing separators", CLEAN.replace("\n", ",\n")),
                argumentSet("spaces after separators", CLEAN.replace(",", ", ")));
    }

    static Stream<Arguments> numbers() {
        Loans commas = LOANS.respell(number -> number.replace('.', ','), AMOUNT, RATE, BALANCE);
        return Stream.of(
                argumentSet("decimal commas", commas.text(";")),
                argumentSet("quoted decimal commas", commas.text(",")),
                argumentSet(
                        "thousands",
                        LOANS.respell(amount -> grouped(amount, ","), AMOUNT).text(",")),
                argumentSet(
                        "thousands points",
                        commas.respell(amount -> grouped(amount, "."), AMOUNT).text(";")),
                argumentSet(
                        "no-break spaces and euros",
                        commas.respell(amount -> grouped(amount, "\u202f") + "\u00a0\u20ac", AMOUNT)
                                .text(";")),
                argumentSet(
                        "dollars",
                        LOANS.respell(amount -> "$" + grouped(amount, ","), AMOUNT, BALANCE)
                                .text(",")),
                argumentSet(
                        "francs",
                        LOANS.respell(amount -> "CHF " + grouped(amount, "'"), AMOUNT)
                                .text(";")),
                argumentSet(
                        "percentages",
                        LOANS.respell(rate -> new BigDecimal(rate).movePointRight(2) + "%", RATE)
                                .text(",")),
                argumentSet(
                        "parentheses",
                        LOANS.respell(number -> number.replaceAll("-(.*)", "($1)"), BALANCE)
                                .text(",")),
                argumentSet(
                        "trailing minus",
                        LOANS.respell(number -> number.replaceAll("-(.*)", "$1-"), BALANCE)
                                .text(",")),
                argumentSet(
                        "Unicode minus",
                        LOANS.respell(number -> number.replace('-', '\u2212'), BALANCE)
                                .text(",")),
                argumentSet(
                        "exponents",
                        LOANS.respell(
                                        number -> String.format(Locale.ROOT, "%E", new BigDecimal(number)),
                                        AMOUNT,
                                        RATE,
                                        BALANCE)
                                .text(",")));
    }

    static Stream<Arguments> dates() {
        return Stream.of(
                        "dd/MM/yyyy",
                        "M/d/yy",
                        "dd.MM.yyyy",
                        "d MMM yyyy",
                        "MMMM d, yyyy",
                        "M/d/yyyy h:mm a",
                        "yyyy\u5e74M\u6708d\u65e5")
                .map(pattern -> {
                    DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
                    Loans loans = LOANS.respell(
                            day -> LocalDate.parse(day).atTime(9, 30).format(format), OPENED);
                    return argumentSet(pattern, loans.text(","));
                });
    }

    @ParameterizedTest
    @MethodSource({"layouts", "numbers", "dates"})
    void readsAsTheCleanFile(String text) throws IOException {
        assertSameAsClean(text.getBytes(UTF_8));
    }

    @Test
    void readsExcelsUnicodeTextAndANamedEncoding() throws IOException {
        assertSameAsClean(("\ufeff" + LOANS.text("\t")).getBytes(StandardCharsets.UTF_16LE));
        assertSameAsClean(CLEAN.getBytes("windows-1252"), "--encoding", "windows-1252");
    }

    @Test
    void readsGzipAndStandardInput() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream output = new GZIPOutputStream(packed)) {
            output.write(CLEAN.getBytes(UTF_8));
        }
        assertSameAsClean(packed.toByteArray());
        Run training = Run.withInput(
                packed.toByteArray(), "train", "-", "--target", "late", "--json", "-o", folder.resolve("piped.json"));
        assertThat(training.coefficients()).isEqualTo(cleanTraining.coefficients());
        assertThat(scores(Run.withInput(CLEAN.getBytes(UTF_8), "predict", model, "-", "--keep", "late")))
                .isEqualTo(cleanScores);
    }

    @Test
    void readsAlikeInAnyLocale() throws IOException {
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertSameAsClean(LOANS.respell(amount -> grouped(amount, ","), AMOUNT)
                    .text(",")
                    .getBytes(UTF_8));
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void matchesNamesWithSpacesAndAnotherCaseBesideAnUnnamedColumn() throws IOException {
        List<String> lines = CLEAN.lines().toList();
        Path file = Files.write(
                folder.resolve("names.csv"),
                IntStream.range(0, lines.size())
                        .mapToObj(row ->
                                row == 0 ? ", AMOUNT ,Rate,balance,city,opened, Late" : row + "," + lines.get(row))
                        .toList());
        assertThat(train(file, "late").coefficients().values())
                .containsExactlyElementsOf(cleanTraining.coefficients().values());
        assertThat(scores(Run.logit("predict", model, file, "--keep", "late"))).isEqualTo(cleanScores);
    }

    @Test
    void readsAFileWithoutAHeaderWhenTold() throws IOException {
        Path file = Files.writeString(folder.resolve("bare.csv"), CLEAN.substring(CLEAN.indexOf('\n') + 1));
        assertThat(train(file, "column6", "--no-header").coefficients().values())
                .containsExactlyElementsOf(cleanTraining.coefficients().values());
        assertThat(scores(Run.logit("predict", folder.resolve("other.json"), file, "--no-header", "--keep", "column6")))
                .isEqualTo(cleanScores);
    }

    private static void assertSameAsClean(byte[] content, Object... options) throws IOException {
        Path file = Files.write(folder.resolve("saved.csv"), content);
        Run training = train(file, "late", options);
        assertThat(training.coefficients()).isEqualTo(cleanTraining.coefficients());
        assertThat(training.json().get("left_out"))
                .isEqualTo(cleanTraining.json().get("left_out"));
        assertThat(scores(run(Stream.of("predict", model, file, "--keep", "late"), options)))
                .isEqualTo(cleanScores);
    }

    private static Run train(Path file, String target, Object... options) {
        return run(Stream.of("train", file, "--target", target, "--json", "-o", folder.resolve("other.json")), options);
    }

    private static Run run(Stream<Object> words, Object... options) {
        return Run.logit(Stream.concat(words, Stream.of(options)).toArray());
    }

    private static List<String> scores(Run scoring) {
        return scoring.succeeded().out().lines().skip(1).toList();
    }

    private static String grouped(String number, String separator) {
        return number.replaceFirst("(\\d)(\\d{3}[.,])", "$1" + separator + "$2");
    }
}
