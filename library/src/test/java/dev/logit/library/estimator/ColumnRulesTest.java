package dev.logit.library.estimator;

import static dev.logit.library.estimator.Fixtures.cells;
import static dev.logit.library.estimator.Fixtures.names;
import static dev.logit.library.estimator.Fixtures.options;
import static dev.logit.library.estimator.Fixtures.ordinary;
import static dev.logit.library.estimator.Fixtures.rows;
import static dev.logit.library.estimator.Fixtures.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.logit.application.options.ColumnChoices;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From columns to terms. Each case repeats its cells down a column, beside labels that none of them predicts. */
class ColumnRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x           | 1.5;2;NA;n/a;?;-;4      | x;x:missing
            x           | true;F;t;False          | x
            x           | 1;;                     | x:missing
            x           | Y;;                     | x=Y
            x           | ZA;NA;ZA;;ZA            | x=NA;x:missing
            x           | b;a;c                   | x=b;x=c
            x           | a;a;a;a; Web;web;WEB ;a;web | x=web
            x           | AA;Aa;aa;AA             | x=Aa;x=aa
            x           | 0;0;0;0;1;1.0;1.0;3+    | x=1.0;x=3+
            x           | 02134;10001;00501       | x=02134;x=10001
            x           | 007;12;1000             | x
            shop_id     | 3;1;2                   | shop_id=2;shop_id=3
            PassengerId | 3;1;2                   | PassengerId=2;PassengerId=3
            paid        | 3;1;2                   | paid
            id_score    | 0.5;1;2                 | id_score
            """)
    void terms(String column, String cells, String terms) {
        assertThat(names(train(column(column, cells), options()))).containsExactly(terms.split(";"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7;7.0                          | CONSTANT
            a;A                            | CONSTANT
            NA;;                           | CONSTANT
            2024-03-11;2024-03-12 08:00:00 | DATE
            11/03/2024;1 Mar 2024;9:30 pm  | DATE
            """)
    void leftOut(String cells, LeftOut.Reason reason) {
        assertThat(train(column("x", cells), options()).summary().leftOut()).containsExactly(new LeftOut("x", reason));
    }

    @ParameterizedTest
    @CsvSource({"name, 40, 20, false", "name, 39, 20, true", "name, 19, 19, false", "key_id, 19, 19, true"})
    void identifiers(String column, int rows, int levels, boolean leftOut) {
        List<Map<String, Object>> table = rows(rows, "y," + column, row -> cells(row % 3 % 2, "k" + row % levels));

        assertThat(names(train(table, options())).isEmpty()).isEqualTo(leftOut);
        assertThat(names(train(table, options().features(column)))).hasSize(levels - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No;YES;YES     | YES
            1.0;1.0;-1     | 1.0
            +;+;-          | +
            good;good;bad  | bad
            b;a            | b
            None;x;x;NA;?  | None
            """)
    void thePositiveLabel(String cells, String positive) {
        String[] labels = cells.split(";");
        List<Map<String, Object>> table =
                rows(6 * labels.length, "y,x", row -> cells(labels[row % labels.length], row % 7));

        assertThat(train(table, options()).outcome().positive()).isEqualTo(positive);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1;2;3;4;5;6;7;8;9;10;11;ask | row 23: 'ask' in column x is not a number
            1;2;Inf                     | row 5: 'Inf' in column x is infinite
            1;1e200                     | too large
            """)
    void refusals(String cells, String message) {
        assertThatThrownBy(() -> train(column("x", cells), options())).hasMessageContaining(message);
    }

    @Test
    void optionsOverrideTheRules() {
        assertThatThrownBy(() -> train(column("x", "a;b"), options().ignore("x").reference("x", "a")))
                .hasMessageContaining("not among the features");
        assertThat(names(train(column("x", "1;2;3"), options().categorical("x").reference("x", "2.0"))))
                .containsExactly("x=1", "x=3");
        assertThat(names(train(column("x", "ab;AB"), options().keepCase("x")))).containsExactly("x=ab");
        assertThat(names(train(column("x", "1;2;-999.0;ask"), options().na("-999", "ASK"))))
                .containsExactly("x", "x:missing");
        assertThat(train(column("x", "1;2;NA"), options().missing(ColumnChoices.Missing.DROP))
                        .summary()
                        .droppedRows())
                .isEqualTo(8);
        assertThatThrownBy(() -> train(column("x", "1;2;NA"), options().missing(ColumnChoices.Missing.ERROR)))
                .hasMessageContaining("row 5");
    }

    @Test
    void impossibleWeightsAndTrialsNameTheirRow() {
        assertThatThrownBy(() -> train(column("n", "1;-2"), options().weight("n")))
                .hasMessageContainingAll("row 3", "negative");
        assertThatThrownBy(() -> train(column("n", "1;0"), options().trials("n")))
                .hasMessageContainingAll("row 4", "1 successes in 0 trials");
    }

    @Test
    void theRarerLabelIsTheOneWithLessWeight() {
        List<Map<String, Object>> table = rows(30, "y,n", row -> row < 10 ? cells("kept", 5) : cells("lost", 1));
        Model model = train(table, options().weight("n"));

        assertThat(model.outcome().positive()).isEqualTo("lost");
        assertThat(model.intercept().coefficient()).isCloseTo(Math.log(20.0 / 50), within(1e-9));
    }

    @Test
    void smallWeightsAreRescaled() {
        Model scaled = train(column("n", "0.1;0.3"), options().weight("n"));

        assertThat(scaled.intercept().stdError()).isCloseTo(2 / Math.sqrt(16), within(1e-9));
        assertThat(scaled.summary().notices()).anyMatch(notice -> notice.contains("rescaled"));
    }

    @Test
    void newValuesScoreAsTheAverageAndAreNoted() {
        Model model = train(ordinary(300, 1), options());
        List<Map<String, Object>> odd = rows(1, "COLOUR,depth,size,note", row -> cells("violet", 9.0, null, "kept"));
        Map<String, Object> scored =
                Fixtures.LOGIT.scores(model, Data.of(odd)).reasons(3).toList().get(0);

        assertThat(scored)
                .containsEntry(
                        "note", "unexpected gap in size; outside the training range of depth; unseen level in colour")
                .containsEntry("input_note", "kept")
                .containsEntry("reason_1", "depth")
                .containsEntry("share_2", 0.0)
                .containsEntry("share_3", 0.0);
    }

    @ParameterizedTest
    @CsvSource({"' kg', ' kg', 40, kg", "°C, °C, 8, °C", "' m/s', ' m/s', 40, m/s", "' kg', ' lb', 40,", "-a, -a, 40,"})
    void aUnitThatMakesNumbersTextIsNamed(String usual, String last, int values, String named) {
        Model model = train(
                rows(40, "y,load", row -> cells(row % 3 % 2, row % values + ".5" + (row < 39 ? usual : last))),
                options());

        assertThat(model.summary().notices())
                .filteredOn(notice -> notice.contains("the unit"))
                .hasSize(named == null ? 0 : 1)
                .allMatch(notice -> notice.startsWith("load ") && notice.contains("'" + named + "'"));
    }

    private static List<Map<String, Object>> column(String name, String cells) {
        String[] values = cells.split(";", -1);
        return rows(8 * values.length, "y," + name, row -> cells(row % 2, values[row / 2 % values.length]));
    }
}
