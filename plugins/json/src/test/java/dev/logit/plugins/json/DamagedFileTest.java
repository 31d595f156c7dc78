package dev.logit.plugins.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format_version": 1        | "format_version": 2, "x": [}      | newer version of logit
            "format_version": 1        | "format_version": 0               | no release writes
            "format_version": 1        | "format_version": "1"             | must be a whole number
            "format_version": 1,       | ``                                | is not a model file
            "threshold": [^,]+         | "threshold": 1.5                  | not a probability
            "threshold": [^,]+         | "threshold": null                 | 'threshold' must be a number
            "threshold":               | "threshold": 0.1, "threshold":    | 'threshold' stands twice
            "threshold":               | "treshold": 0.1, "threshold":     | 'treshold' does not belong
            "offset": .*               | ``                                | 'offset' is missing
            "coefficient": [^, ]+      | "coefficient": 7                  | but average_log_odds is
            "coefficient": [^, ]+      | "coefficient": 1e999              | not finite
            "average_log_odds": [^,]+  | "average_log_odds": "NaN"         | but average_log_odds is
            "kind": "number"           | "kind": "spline"                  | must be number or category
            "min": [^,]+               | "min": 1e9                        | min above its max
            .*"reference": true.*      | ``                                | do not add up to 1
            (.*"reference": true.*)    | $1$1                              | stands twice
            "index": 2                 | "index": 0                        | out of order
            "index": 4                 | "index": 50000001                 | too large
            "index": 4                 | "index": 4294967300               | too large
            "sparse_terms": \\[        | "sparse_terms": [3,               | element of the wrong type
            "separation": "\\w+"       | "separation": "some"              | 'some' has no meaning
            "target":                  | target:                           | line 3 is not valid JSON
            \\z                        | {}                                | more follows the model
            """)
    void namesTheFault(String pattern, String replacement, String message) throws IOException {
        String edited = new String(Models.save(Models.random(1)), UTF_8).replaceFirst("(?d)" + pattern, replacement);

        assertRefused(edited.getBytes(UTF_8), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,amount\n1,2\n", "1,2\n", "[1]", "{\"a\": 1}", "<PMML/>", "PK\3\4\24\0"})
    void saysWhenAFileIsSomethingElse(String content) {
        assertRefused(content.getBytes(UTF_8), "is not a model file");
    }

    @Test
    void refusesEndlessNesting() {
        assertRefused(("{\"a\":" + "[".repeat(100_000)).getBytes(UTF_8), "damaged");
    }

    @Test
    void refusesEveryTruncation() throws IOException {
        byte[] file = Models.save(Models.random(1));
        for (int length = 0; length < file.length - 1; length++) {
            assertRefused(Arrays.copyOf(file, length), "is a damaged model file");
        }
        assertRefused(Arrays.copyOf(file, file.length / 2), "cut short");
        assertRefused(new byte[0], "is empty");
    }

    @Test
    void acceptsWhatAnEditorDoesToAFile() throws IOException {
        Model model = Models.random(1);
        String text = new String(Models.save(model), UTF_8);
        String reordered =
                text.replace("  \"format_version\": 1,\n", "").replaceFirst("\n}\n$", ", \"format_version\": 1}");

        assertThat(Models.load(("\ufeff" + reordered.replace("\n", "\r\n")).getBytes(UTF_8)))
                .isEqualTo(model);
    }

    @Property(seed = "12", tries = 3000)
    void aMutatedFileGivesACleanErrorOrAModelThatCanBeSavedAgain(@ForAll @IntRange(max = 1_000_000) int seed)
            throws IOException {
        byte[] file = mutate(Models.save(Models.random(seed)), new Random(seed));
        Model model;
        try {
            model = Models.load(file);
        } catch (LogitException refusal) {
            assertThat(refusal.kind()).isEqualTo(LogitException.Kind.DATA);
            assertThat(refusal.getMessage()).startsWith("model.json ").hasSizeLessThan(400);
            return;
        }
        assertThat(Models.load(Models.save(model))).isEqualTo(model);
    }

    private static byte[] mutate(byte[] file, Random random) {
        List<String> lines = new ArrayList<>(List.of(new String(file, UTF_8).split("\n")));
        int line = random.nextInt(lines.size());
        int at = random.nextInt(file.length);
        List<String> values = List.of("null", "-1", "1e400", "[]", "{}", "[{}]", "\"\"", "true", "9".repeat(30));
        switch (random.nextInt(6)) {
            case 0 -> lines.remove(line);
            case 1 -> lines.add(line, lines.get(line));
            case 2 -> Collections.swap(lines, line, random.nextInt(lines.size()));
            case 3 -> lines.set(line, lines.get(line).replaceFirst(": [^,]+", ": " + values.get(at % values.size())));
            case 4 -> {
                file[at] ^= (byte) (1 << random.nextInt(8));
                return file;
            }
            default -> {
                int start = at % 2 == 0 ? at : at % 8;
                Arrays.fill(file, start, Math.min(file.length, start + 1 + random.nextInt(4)), (byte) 0);
                return file;
            }
        }
        return String.join("\n", lines).getBytes(UTF_8);
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> Models.load(file))
                .isInstanceOf(LogitException.class)
                .hasMessageStartingWith("model.json ")
                .hasMessageContaining(message);
    }
}
