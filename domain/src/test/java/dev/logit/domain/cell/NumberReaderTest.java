package dev.logit.domain.cell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each case is also read amid other text. The expected values are the JDK's. */
class NumberReaderTest {
    private final NumberReader reader = new NumberReader(DecimalParser.JDK);

    @Property(seed = "1", tries = 3000)
    void readsAnyPlainDecimalExactly(
            @ForAll @IntRange(min = 1, max = 34) int length,
            @ForAll long seed,
            @ForAll boolean negative,
            @ForAll boolean comma) {
        Random random = new Random(seed);
        StringBuilder digits = new StringBuilder(
                random.ints(length, 0, 10).mapToObj(Integer::toString).collect(joining()));
        int mark = random.nextInt(length + 2);
        String plain = (negative ? "-" : "") + (mark > length ? digits : digits.insert(mark, '.'));
        String text = comma ? plain.replace('.', ',') : plain;

        assertThat(readAmidDigits(text)).isEqualTo(reader.read(text)).isNotEqualTo(Numeral.NONE);
        assertThat(Double.doubleToLongBits(reader.value()))
                .as(text)
                .isEqualTo(Double.doubleToLongBits(Double.parseDouble(plain)));
    }

    @Property(seed = "2", tries = 2000)
    void oneStrayCharacterMakesAWord(@ForAll @IntRange(min = 1, max = 34) int length, @ForAll long seed) {
        Random random = new Random(seed);
        String strays = "/:xº°ÿ\u0001";
        String text = new StringBuilder("7".repeat(length))
                .insert(random.nextInt(length + 1), random.nextBoolean() ? "." : "")
                .insert(random.nextInt(length + 1), strays.charAt(random.nextInt(strays.length())))
                .toString();

        assertThat(readAmidDigits(text)).as(text).isEqualTo(Numeral.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''               | NONE
            -                | NONE
            .                | NONE
            -.               | NONE
            1.2.3            | NONE
            0                | INTEGER
            -05              | INTEGER
            05               | PADDED
            1234567890123456 | LONG
            1.234567890123456 | POINT
            1.2345678901234.5 | NONE
            1e5              | NEUTRAL
            0.123            | POINT
            1234.567         | POINT
            -123.456         | POINT_OR_THOUSANDS
            1,234            | COMMA_OR_THOUSANDS
            12,34            | COMMA
            """)
    void tellsHowANumberWasWritten(String text, Numeral numeral) {
        assertThat(readAmidDigits(text)).isEqualTo(numeral);
    }

    private Numeral readAmidDigits(String text) {
        return reader.read(("99" + text + "-9.".repeat(8)).getBytes(UTF_8), 2, 2 + text.getBytes(UTF_8).length);
    }
}
