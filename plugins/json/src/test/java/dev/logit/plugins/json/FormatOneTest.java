package dev.logit.plugins.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.logit.domain.scoring.Scorer;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Models that release 0.1.0 trained on synthetic rows, which every later release must score alike. Never rewrite these
 * files. The scores were worked out apart from logit, in Python, as the intercept plus each coefficient times its term.
 */
class FormatOneTest {
    private static final double ROUNDING = 1e-14;

    @Test
    void aModelOfATableScoresAsItDid() throws IOException {
        Scorer scorer = new Scorer(Models.load(resource("table.json")));
        List<String> lines = lines("table-scores.tsv");
        String[] names = lines.get(0).split("\t");

        assertThat(lines.subList(1, lines.size())).hasSize(6).allSatisfy(line -> {
            String[] cells = line.split("\t");
            Map<String, String> row = new HashMap<>();
            for (int column = 0; column < names.length; column++) {
                row.put(names[column], cells[column]);
            }
            assertThat(scorer.probability(row)).isCloseTo(Double.parseDouble(row.get("probability")), within(ROUNDING));
            assertThat(scorer.prediction(row)).isEqualTo(row.get("prediction"));
        });
    }

    @Test
    void aModelOfSparseInputScoresAsItDid() throws IOException {
        Scorer scorer = new Scorer(Models.load(resource("sparse.json")));

        assertThat(lines("sparse-scores.txt")).hasSize(4).allSatisfy(line -> {
            double[] numbers = Stream.of(line.split("[ :]"))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            int[] indexes = new int[numbers.length / 2];
            double[] values = new double[indexes.length];
            Arrays.setAll(indexes, entry -> (int) numbers[2 * entry + 1]);
            Arrays.setAll(values, entry -> numbers[2 * entry + 2]);
            assertThat(scorer.probability(indexes, values)).isCloseTo(numbers[0], within(ROUNDING));
        });
    }

    /** Fails when the writer changes, which is the moment to raise the format's version. */
    @ParameterizedTest
    @ValueSource(strings = {"table.json", "sparse.json"})
    void isWrittenAgainByteForByte(String name) throws IOException {
        assertThat(new String(Models.save(Models.load(resource(name))), UTF_8))
                .isEqualTo(new String(resource(name), UTF_8));
    }

    private static List<String> lines(String name) throws IOException {
        return new String(resource(name), UTF_8).lines().toList();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream input = FormatOneTest.class.getResourceAsStream("/format-1/" + name)) {
            return input.readAllBytes();
        }
    }
}
