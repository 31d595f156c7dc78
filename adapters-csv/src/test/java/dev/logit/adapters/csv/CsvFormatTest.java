package dev.logit.adapters.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.domain.plugin.Settings;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatTest {
    @Test
    void writesEachKindOfCell() throws IOException {
        List<Object> row = Arrays.asList("a \"b\", c", null, -7L, 0.1, 2e23, "two\nlines");
        assertThat(Writing.csv(List.of("t", "n", "i", "r", "e", "x,y"), List.of(row), Settings.NONE))
                .isEqualTo("t,n,i,r,e,\"x,y\"\n\"a \"\"b\"\", c\",,-7,0.1,2.0E23,\"two\nlines\"\n");
    }

    @Test
    void writesTheHeaderOfAnEmptyTable() throws IOException {
        assertThat(Writing.csv(List.of("a", "b"), List.of(), Settings.NONE.with("delimiter", "tab")))
                .isEqualTo("a\tb\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+A1", "-2+3", "@SUM(A1,A2)", "\t=1+1", " =A1", "-cmd|' /C calc'!A0"})
    void keepsAFormulaAsTextUnlessRaw(String formula) throws IOException {
        List<String> row = List.of(formula, "b");
        String guarded = Writing.csv(row, List.of(List.of(formula, 1)), Settings.NONE);
        String raw = Writing.csv(row, List.of(List.of(formula, 1)), Settings.NONE.with("raw", "true"));

        assertThat(Reading.of(guarded, "no-header", "true").rows())
                .hasSize(2)
                .allMatch(cells -> cells.get(0).equals("'" + formula));
        assertThat(Reading.of(raw, "no-header", "true").rows())
                .hasSize(2)
                .allMatch(cells -> cells.get(0).equals(formula));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-5", "-1,5", "+1e3", "-.5", "-12%", "-$1,200.50", "-", "a=b"})
    void leavesNumbersAndPlainTextAlone(String cell) throws IOException {
        assertThat(Reading.of(Writing.csv(List.of("x"), List.of(List.of(cell)), Settings.NONE))
                        .rows())
                .containsExactly(List.of(cell));
    }

    @Property(seed = "31")
    void writesDoublesThatReadBackExactly(@ForAll long bits) throws IOException {
        Double value = Double.longBitsToDouble(bits);
        String text = Writing.csv(List.of("x"), List.of(List.of(value)), Settings.NONE);
        assertThat(Double.valueOf(text.substring(2))).isEqualTo(value);
    }
}
