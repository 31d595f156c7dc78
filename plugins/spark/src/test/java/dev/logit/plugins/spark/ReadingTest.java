package dev.logit.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files on the Spark engine. */
@OnCluster
class ReadingTest {
    private static final Logit LOGIT = Logit.create();
    private static final TrainingOptions Y = new TrainingOptions().target("y");

    @TempDir
    Path folder;

    @BeforeAll
    static void startTheSessionThatTheEngineFinds() {
        Driver.spark();
    }

    @Test
    void parquet() throws IOException {
        Path loans = Loans.write(folder);
        Path parquet = folder.resolve("loans.parquet");
        Driver.typed(loans).write().parquet(parquet.toString());

        Loans.assertSame(onSpark(Data.file(parquet), Loans.options()), local(Data.file(loans), Loans.options()));
    }

    @Test
    void csvAsASpreadsheetSavesIt() throws IOException {
        StringBuilder text = new StringBuilder(";net.price; town ;y\r\n");
        Random random = new Random(3);
        for (int row = 0; row < 300; row++) {
            String price = row % 10 == 0 ? "N/A" : random.nextInt(90) + "," + random.nextInt(10);
            String town = List.of("Köln", " köln ", "\"Halle; \"\"Saale\"\"\"", "5\" €", "\"\"")
                    .get(random.nextInt(5));
            text.append(row + ";" + price + ";" + town + ";" + random.nextInt(2) + "\r\n");
        }
        Path file = Files.writeString(folder.resolve("prices.csv"), text, Charset.forName("windows-1252"));
        Data data = Data.file(file).option("delimiter", "semicolon");

        Data decoded = data.option("encoding", "windows-1252");
        Loans.assertSame(onSpark(decoded, Y), local(decoded, Y));
        assertThatThrownBy(() -> onSpark(data, Y)).hasMessageContaining("Name the file's --encoding.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x,z,y/1,2,0/3,1/4,5,1       | does not have the fields of the header
            x,y,z/1,0,"two/lines"/4,1,b | --source csv
            x;y/1;0/2;1                 | Name the --delimiter
            ''                          | is empty
            """)
    void whatSparkCannotSplitIsRefused(String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.csv"), lines.replace('/', '\n'));

        assertThatThrownBy(() -> onSpark(Data.file(file), Y))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining(message);
    }

    @Test
    void filesWithOtherHeadersAreNotStacked() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "x,y\n1,0\n0,1\n1,1\n");
        Files.writeString(folder.resolve("b.csv"), "y,x\n1,0\n0,0\n");

        assertThatThrownBy(() -> onSpark(Data.file(folder), Y))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining("header");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(() -> onSpark(Data.file(folder.resolve("absent.csv")), Y))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining("absent.csv");
    }

    /** Large enough for several shards, a shuffle that spreads them, samples and the vector kernels. */
    @Test
    void aLargeTableThroughASourceAndInPartitions() throws IOException {
        Random random = new Random(5);
        StringBuilder text = new StringBuilder("y,shop");
        IntStream.range(0, 18).forEach(column -> text.append(",x").append(column));
        for (int row = 0; row < 220_000; row++) {
            int shop = row / 30_000;
            int first = random.nextInt(100);
            text.append(random.nextInt(200) < first + 5 * shop ? "\n1,s" : "\n0,s")
                    .append(shop)
                    .append(',')
                    .append(first);
            IntStream.range(1, 18).forEach(column -> text.append(',').append(random.nextInt(100)));
        }
        Data data = Data.file(Files.writeString(folder.resolve("visits.csv"), text));
        Set<Integer> partitions = new HashSet<>();
        Logit watched = LOGIT.withProgress((stage, done, total) ->
                Driver.context().getPersistentRDDs().values().forEach(rdd -> partitions.add(rdd.getNumPartitions())));

        Model model = watched.train(data.source("csv"), Y, "spark").model();

        Loans.assertSame(model, local(data, Y));
        assertThat(partitions).containsExactly(1, 2);

        // Other partitions draw other samples, so the fit takes another path to the same optimum.
        List<Term> terms = onSpark(data, Y).terms();
        for (int term = 0; term < terms.size(); term++) {
            Estimate expected = model.terms().get(term).estimate();
            assertThat(terms.get(term).estimate().stdError()).isCloseTo(expected.stdError(), within(1e-9));
            assertThat(terms.get(term).estimate().coefficient()).isCloseTo(expected.coefficient(), within(1e-9));
        }
    }

    private static Model onSpark(Data data, TrainingOptions options) {
        return LOGIT.train(data, options, "spark").model();
    }

    private static Model local(Data data, TrainingOptions options) {
        return LOGIT.train(data, options).model();
    }
}
