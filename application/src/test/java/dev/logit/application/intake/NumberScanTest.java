package dev.logit.application.intake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.source.RowWriter;
import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Words;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class NumberScanTest {
    /** The general reader is itself tested against the JDK. */
    @Property(seed = "1", tries = 200)
    void readsAWordAtATimeAsTheGeneralReaderDoes(@ForAll long seed) {
        Random random = new Random(seed);
        NumberScan scan = new NumberScan(Words.STANDARD);
        NumberReader reader = new NumberReader(DecimalParser.JDK);
        RowWriter rows = new RowWriter(2, "row", batch -> {
            double value = scan.read(batch, 0)[0];
            Numeral expected = reader.read(batch.text(0, 0));
            assertThat(scan.saw(expected)).as(batch.text(0, 0)).isTrue();
            assertThat((Object) value).isEqualTo(expected == Numeral.NONE ? Double.NaN : reader.value());
        });
        for (int row = 0; row < 100; row++) {
            String cell = random.ints(random.nextInt(10), 0, 28)
                    .mapToObj(at -> "0001234567890123456789..,/:ÿ".substring(at, at + 1))
                    .collect(joining());
            rows.text((random.nextBoolean() ? "-" : "") + cell);
            rows.text("-12.5");
            rows.endRow(row);
            rows.flush();
        }
    }
}
