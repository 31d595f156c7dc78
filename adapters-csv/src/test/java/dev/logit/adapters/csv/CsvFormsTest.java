package dev.logit.adapters.csv;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.RowWriter;
import dev.logit.domain.error.LogitException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CsvFormsTest {
    private static final String CLEAN = "age,city,late\n31,Oslo,yes\n45,Rome,no\n27,Oslo,no\n";
    private static final String TABLE = "age|city|late/31|Oslo|yes/45|Rome|no/27|Oslo|no";

    static Stream<String> forms() {
        return Stream.of(
                CLEAN,
                CLEAN.strip(),
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "\r\r\n"),
                CLEAN.replace(",", " , "),
                CLEAN.replaceAll("\\w+", "\"$0\"").replace(",", ", "),
                "\ufeff" + CLEAN,
                "sep=,\n" + CLEAN,
                "\ufeff\"sep=^\"\r\n" + CLEAN.replace(',', '^'),
                "\n \n" + CLEAN.replace("\n", "\n\n  \n"),
                ",,\n" + CLEAN.replace("yes\n", "yes\n,,\n,\n") + ",,,,\n",
                CLEAN.replace("\n", ",\n"),
                CLEAN.replace("\n", ",,,\n"),
                CLEAN.replace("late", "late,"),
                CLEAN.replace("yes", "yes,").replace("no", "no,"),
                "Loans\n" + CLEAN,
                "Loans,,\n,,\n" + CLEAN,
                "Loans, all regions\nExported,2024-03-01,\n\n" + CLEAN,
                "Loans, all regions, 2024\n" + CLEAN,
                "Person,,Outcome\n" + CLEAN,
                "\"Late\" loans; 5\" list\n" + CLEAN,
                "\"Loans\nof 2024\",,\n" + CLEAN,
                "# a\n# b\n# c\n# d\n# e\n" + CLEAN);
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsEachFormAsTheCleanFileUnderEachDelimiter(String text) {
        for (char delimiter : ",;\t|".toCharArray()) {
            assertThat(Reading.of(text.replace(',', delimiter)).table())
                    .as("delimiter %s", delimiter)
                    .isEqualTo(TABLE);
        }
    }

    static Stream<Arguments> tables() {
        return Stream.of(
                Arguments.of("a;b\n1,5;2,5\n3,5;4,5\n", "a|b/1,5|2,5/3,5|4,5"),
                Arguments.of("sum, EUR;late\n1,5;yes\n3,5;no\n", "sum, EUR|late/1,5|yes/3,5|no"),
                Arguments.of("tags,y\na;b,1\nc;d,0\n", "tags|y/a;b|1/c;d|0"),
                Arguments.of("\"a,b\";c\n1;2\n", "a,b|c/1|2"),
                Arguments.of("x\n1,5\n2,5\n", "x/1,5/2,5"),
                Arguments.of(",x,y\n0,5,a\n1,6,b\n", "Unnamed: 0|x|y/0|5|a/1|6|b"),
                Arguments.of(",y\na,yes\nb,no\n", "Unnamed: 0|y/a|yes/b|no"),
                Arguments.of("x,y,\n5,a,7\n6,b,8\n", "x|y|Unnamed: 2/5|a|7/6|b|8"),
                Arguments.of(",Unnamed: 0,y\n0,0,a\n", "Unnamed: 0.1|Unnamed: 0|y/0|0|a"),
                Arguments.of("x,y,note\n5,a,\n6,b,\n", "x|y|note/5|a|/6|b|"),
                Arguments.of("0,1,2\n5,7,1\n", "0|1|2/5|7|1"),
                Arguments.of("2019,2023,y\n5,7,1\n", "2019|2023|y/5|7|1"),
                Arguments.of("sex,smoker\nf,smoker\nm,never\n", "sex|smoker/f|smoker/m|never"),
                Arguments.of("\u00a0Age ,age\n1,2\n", "Age|age/1|2"),
                Arguments.of("size,y\n5\" disk,1\n\"3\"\" x\",0\n", "size|y/5\" disk|1/3\" x|0"),
                Arguments.of("x,y", "x|y"));
    }

    @ParameterizedTest
    @MethodSource("tables")
    void settlesWhatCouldBeMisread(String text, String table) {
        assertThat(Reading.of(text).table()).isEqualTo(table);
    }

    static Stream<Arguments> faults() {
        String rows = CLEAN + "50,Bern,no\n".repeat(200);
        return Stream.of(
                Arguments.of("", "is empty"),
                Arguments.of("\n,,\n", "is empty"),
                Arguments.of(rows + "1,Oslo\n", "line 205 has 2 fields, not 3"),
                Arguments.of(rows + "1,5,Oslo,no\n", "line 205 has 4 fields, not 3"),
                Arguments.of(rows + "1,5,Oslo,\n", "line 205 has 4 fields, not 3"),
                Arguments.of(rows.replace("\n", ",\n") + "1,Oslo,\n", "line 205 has 3 fields, not 4"),
                Arguments.of(rows.replace("\n", ",\n") + "1,5,Oslo,no\n", "line 205 has 4 fields, not 3"),
                Arguments.of("a,b\n1,5,x\n2,5,y\n", "line 2 has 3 fields, not 2"),
                Arguments.of("a,b,c\n1,5\n2,5\n", "line 2 has 2 fields, not 3"),
                Arguments.of(
                        rows + "1,\"Os\nlo\",\"no\n2,Rome,no\n", "line 206: a quote opens here and is never closed"),
                Arguments.of(rows + "1,\"Oslo,no\n2,\"Rome\",no\n", "line 205: a quote opens here and is not closed"),
                Arguments.of("\"age,late\n1,no\n2,yes\n", "line 1: a quote opens"),
                Arguments.of("age,x,age \n1,2,3\n", "columns 1 and 3 are both named 'age'"),
                Arguments.of(CLEAN.substring(CLEAN.indexOf('\n') + 1), "line 1 looks like data"),
                Arguments.of("1.5,2.5,1\n3.5,1.5,0\n", "--no-header"),
                Arguments.of("red,yes\nblue,no\nred,no\nblue,yes\n", "--no-header"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void refusesWithTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> Reading.of(text))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining(message);
    }

    @Test
    void countsEveryLineOfTheFile() {
        Reading reading = Reading.of("sep=;\nTitle\n\na;\"b\nc\"\r\n1;\"x\ry\nz\"\n\n2;w");
        assertThat(reading.lines()).containsExactly(6L, 10L);
        assertThat(reading.notices()).singleElement().asString().contains("line 4", "1 title row");
    }

    @Test
    void namesColumnsByPositionWithoutAHeader() {
        assertThat(Reading.of("\n1,5;a\n2,5;b\n", "no-header", "true").table())
                .isEqualTo("column1|column2/1,5|a/2,5|b");
    }

    @Test
    void takesAStatedDelimiter() {
        assertThat(Reading.of("a b\n1 \"2 3\"\n", "delimiter", "space").table()).isEqualTo("a|b/1|2 3");
        assertThat(Reading.of("a;b,c\n1;2,3\n", "delimiter", ",").table()).isEqualTo("a;b|c/1;2|3");
        assertThatThrownBy(() -> Reading.of(CLEAN, "delimiter", "::")).hasMessageContaining("--delimiter");
    }

    @Test
    void tellsAGapFromAnEmptyLineInOneColumn() {
        Reading reading = Reading.of("x\n1\n\n\"\"\n2\n");
        assertThat(reading.table()).isEqualTo("x/1//2");
        assertThat(reading.notices()).singleElement().asString().contains("Skipped 1 empty row");
    }

    @Test
    void mentionsSkippedRowsThatCouldHaveBeenGaps() {
        assertThat(Reading.of(CLEAN + "\n\n").notices()).isEmpty();
        assertThat(Reading.of(CLEAN + ",,\n,,\n").notices()).containsExactly("Skipped 2 empty rows in standard input.");
    }

    @Test
    void hintsAtTheDecimalMark() {
        assertThat(Reading.of(CLEAN).hint()).isEqualTo(DecimalHint.USUALLY_POINT);
        assertThat(Reading.of(CLEAN.replace(',', ';')).hint()).isEqualTo(DecimalHint.UNKNOWN);
        assertThat(Reading.of(CLEAN.replace(',', '\t')).hint()).isEqualTo(DecimalHint.POINT_IF_PLAIN);
        assertThat(Reading.of(CLEAN, "decimal", ",").hint()).isEqualTo(DecimalHint.STATED_COMMA);
        assertThat(Reading.of(CLEAN, "decimal", "point").hint()).isEqualTo(DecimalHint.STATED_POINT);
        assertThatThrownBy(() -> Reading.of(CLEAN, "decimal", ";")).hasMessageContaining("--decimal");
    }

    @Test
    void readsUpToTheLimitOfColumns() {
        String header =
                IntStream.range(0, 100_000).mapToObj(column -> "x" + column).collect(joining(","));
        assertThat(Reading.of(header + "\n" + "1,".repeat(99_999) + "1\n")
                        .rows()
                        .get(0))
                .hasSize(100_000);
        assertThatThrownBy(() -> Reading.of(header + ",y\n")).hasMessageContaining("more than 100,000 columns");
    }

    @Test
    void readsUpToTheLimitOfACell() {
        String cell = "x".repeat(RowWriter.LARGEST_CELL);
        assertThat(Reading.of(CLEAN + "1," + cell + ",no\n")
                        .rows()
                        .get(3)
                        .get(1)
                        .length())
                .isEqualTo(cell.length());
        assertThatThrownBy(() -> Reading.of(CLEAN + "1,x" + cell + ",no\n"))
                .hasMessageContaining("line 5: a cell is larger than 16 MiB");
    }
}
