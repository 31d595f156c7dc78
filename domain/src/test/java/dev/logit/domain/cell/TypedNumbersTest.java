package dev.logit.domain.cell;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbers as ledgers, other countries and numerical programs write them. */
class TypedNumbersTest {
    private final NumberReader reader = new NumberReader(DecimalParser.JDK);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    36.3-            | -36.3   | POINT
                    1.234,5678-      | -1234.5678 | COMMA
                    CHF 1'234.50     | 1234.5  | POINT
                    -12.5 USD        | -12.5   | POINT
                    (EUR 12,5)       | -12.5   | COMMA
                    R$1.234,50       | 1234.5  | COMMA
                    12 US$           | 12      | NEUTRAL
                    kr. 12,50        | 12.5    | COMMA
                    12,50 z\u0142    | 12.5    | COMMA
                    1200\u5186       | 1200    | NEUTRAL
                    \uff11\uff12\uff0e\uff15 | 12.5 | POINT
                    -1.234e-05       | -0.00001234 | POINT
                    12E3             | 12000   | NEUTRAL
                    1,5e3            | 1500    | COMMA
                    """)
    void readsTheValue(String text, double value, Numeral numeral) {
        assertThat(reader.read(text)).isEqualTo(numeral);
        assertThat(reader.value()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3-",
                "3.-",
                "CAD001",
                "12 kg",
                "USD 12 EUR",
                "USD 12%",
                "PC 17599",
                "1e",
                "1e+",
                "1e5x",
                "1e1234",
                "-e5",
                "\uff21"
            })
    void leavesCodesAndOtherUnitsAsWords(String text) {
        assertThat(reader.read(text)).isEqualTo(Numeral.NONE);
    }

    @Property(seed = "51", tries = 5000)
    void readsAnyTextAlikeOnTheFastAndTheSlowPath(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> pieces = List.of("0", "1", "25", "789", ".", ",", "-", "+", "e", "E", " ", "$", "kr", "(", ")");
        String text = Stream.generate(() -> pieces.get(random.nextInt(pieces.size())))
                .limit(1 + random.nextInt(6))
                .collect(joining());
        Numeral slow = reader.read(" " + text);
        double value = reader.value();

        assertThat(reader.read(text)).as(text).isEqualTo(slow);
        assertThat(slow == Numeral.NONE || reader.value() == value).as(text).isTrue();
    }
}
