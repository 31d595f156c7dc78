package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class PageTest {
    private static final String COMMANDS = "[\\p{Cc}&&[^\\n]]|[\\u202a-\\u202e\\u2066-\\u2069]";

    @Property(seed = "1", tries = 200)
    void anyTextFitsThePageAndCannotDriveTheTerminal(@ForAll @StringLength(max = 300) String text) {
        String hostile = "\033[2J\u009b\u202e" + text;
        Page page = new Page(false)
                .heading(hostile)
                .item(hostile)
                .definition(hostile, hostile)
                .table(List.of("term", "coefficient"), List.of(List.of(hostile, "1.0"), List.of("short", "-22.5")));
        assertThat(page.toString()).doesNotContainPattern(COMMANDS);
        assertThat(page.toString().lines()).allMatch(line -> Printable.width(line) <= Page.WIDTH);
    }

    @Property(seed = "2", tries = 200)
    void aStreamGivesTheSameHoweverItsBytesAreCut(@ForAll String text, @ForAll @IntRange(min = 1, max = 9) int step)
            throws IOException {
        byte[] bytes = ("é\r\n" + text + "\n日\007").getBytes(UTF_8);
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        OutputStream stream = new PrintableStream(shown);
        for (int at = 0; at < bytes.length; at += step) {
            stream.write(bytes, at, Math.min(step, bytes.length - at));
        }
        stream.flush();
        assertThat(shown.toString(UTF_8))
                .isEqualTo(Printable.lines(new String(bytes, UTF_8)))
                .endsWith("日\\u0007");
    }

    @Test
    void wideCharactersStayInLine() {
        Page page = new Page(false).table(List.of("term", "n"), List.of(List.of("東京都", "1"), List.of("Bonn", "22")));
        assertThat(page.toString()).isEqualTo("term     n\n東京都   1\nBonn    22\n");
    }

    @Test
    void figuresKeepTheDigitsThatMatter() {
        assertThat(Figures.number(-1.79176)).isEqualTo("-1.7918");
        assertThat(Figures.number(3.033e-6)).isEqualTo("3.03e-06");
        assertThat(Figures.ratio(1.00000303)).isEqualTo("1.0000030");
        assertThat(Figures.ratio(Double.POSITIVE_INFINITY)).isEqualTo(">1e+308");
        assertThat(Figures.bound(3146.9946)).isEqualTo("3147");
        assertThat(Figures.bound(1.00047)).isEqualTo("1.00047");
        assertThat(Figures.pValue(0)).isEqualTo("<1e-300");
        assertThat(Figures.percent(0.00001)).isEqualTo("0.001%");
        assertThat(Figures.weight(1234.56)).isEqualTo("1,234.6");
    }
}
