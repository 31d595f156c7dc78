package dev.logit.application.intake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.source.RowWriter;
import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Words;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberScanTest {
    private final NumberScan scan = new NumberScan(Words.STANDARD);

    /** The general reader is itself tested against the JDK. */
    @Property(seed = "1", tries = 300)
    void readsAnyShortCellAsTheGeneralReaderDoes(@ForAll long seed) {
        Random random = new Random(seed);
        NumberReader reader = new NumberReader(DecimalParser.JDK);
        RowWriter rows = new RowWriter(2, "row", batch -> {
            double value = scan.read(batch, 0)[0];
            Numeral expected = reader.read(batch.text(0, 0));
            assertThat(scan.saw(expected)).as(batch.text(0, 0)).isTrue();
            assertThat((Object) value).isEqualTo(expected == Numeral.NONE ? Double.NaN : reader.value());
        });
        for (int row = 0; row < 100; row++) {
            StringBuilder cell =
                    new StringBuilder(random.nextBoolean() ? "-" : "").append(digits(random, random.nextInt(17)));
            for (int marks = random.nextInt(3); marks > 0; marks--) {
                cell.insert(random.nextInt(cell.length() + 1), "......,-/:ÿ".charAt(random.nextInt(11)));
            }
            rows.text(cell.toString());
            rows.text("-12.5");
            rows.endRow(row);
            rows.flush();
        }
    }

    /** Long enough for the JIT to turn the steps into vector instructions on the way. */
    @Test
    void readsColumnsOfEveryLengthAndPlaceAsTheJdkDoes() {
        Random random = new Random(2);
        int widest = 18;
        RowWriter rows = new RowWriter(widest, "row", batch -> {
            for (int column = 0; column < widest; column++) {
                double[] expected = new double[batch.rows()];
                for (int row = 0; row < expected.length; row++) {
                    expected[row] = Double.parseDouble(batch.text(row, column));
                }
                assertThat(Arrays.mismatch(scan.read(batch, column), expected)).isEqualTo(-1);
            }
        });
        for (int row = 0; row < 30_000; row++) {
            for (int column = 0; column < widest; column++) {
                StringBuilder cell = new StringBuilder(digits(random, 1 + random.nextInt(column + 1)));
                cell.insert(random.nextInt(cell.length() + 1), random.nextInt(4) == 0 ? "" : ".");
                rows.text((random.nextBoolean() ? "-" : "") + cell);
            }
            rows.endRow(row);
        }
        rows.flush();
    }

    @ParameterizedTest
    @CsvSource({
        "7, INTEGER",
        "-12345678901234, INTEGER",
        "007, PADDED",
        "-.5, POINT",
        "1234567.1234567, POINT",
        "12345678.123456, POINT",
        "1.234, POINT_OR_THOUSANDS",
        "-0.234, POINT",
        "1234567890123456, NONE",
        "1.2345678.9, NONE",
        "'', NONE"
    })
    void leavesOnlyOtherFormsToTheGeneralReader(String cell, Numeral expected) {
        byte[] numerals = new byte[1];
        RowWriter rows = new RowWriter(1, "row", batch -> new ShortDecimals().read(batch, 0, new double[1], numerals));
        rows.text(cell);
        rows.endRow(1);
        rows.flush();
        assertThat(Numeral.values()[numerals[0]]).isEqualTo(expected);
    }

    private static String digits(Random random, int count) {
        return random.ints(count, 0, 14)
                .mapToObj(at -> "00001234567899".substring(at, at + 1))
                .collect(joining());
    }
}
