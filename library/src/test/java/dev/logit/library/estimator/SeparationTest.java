package dev.logit.library.estimator;

import static dev.logit.library.estimator.Fixtures.cells;
import static dev.logit.library.estimator.Fixtures.draw;
import static dev.logit.library.estimator.Fixtures.held;
import static dev.logit.library.estimator.Fixtures.names;
import static dev.logit.library.estimator.Fixtures.options;
import static dev.logit.library.estimator.Fixtures.rows;
import static dev.logit.library.estimator.Fixtures.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.options.FitChoices;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeparationTest {
    private final Random random = new Random(1);

    @Test
    void holdsTheTermsThatALinearProgramFinds() throws IOException {
        List<String> cases = Files.readAllLines(Fixtures.reference("separation.txt"));
        for (String line : cases.subList(1, cases.size())) {
            String[] parts = line.split("\\|");
            double[][] table = Arrays.stream(parts)
                    .skip(1)
                    .map(row -> Arrays.stream(row.split(" "))
                            .mapToDouble(Double::parseDouble)
                            .toArray())
                    .toArray(double[][]::new);
            List<String> names = List.of("y", "x0", "x1", "x2", "x3", "x4").subList(0, table[0].length);

            assertThat(String.join(
                            " ",
                            held(Fixtures.LOGIT
                                    .train(Data.of(names, table), "y")
                                    .model())))
                    .as(line)
                    .isEqualTo(parts[0]);
        }
    }

    @Test
    void aLevelWithOneLabelIsHeldAlone() {
        Model model = train(
                rows(
                        200,
                        "y,kind",
                        row -> cells(row < 5 ? 0 : random.nextInt(2), row < 5 ? "c" : row % 3 == 0 ? "b" : "a")),
                options());

        assertThat(held(model)).containsExactly("kind=c");
        assertThat(model.summary().notices()).anyMatch(notice -> notice.endsWith("only one label: kind=c."));
        assertThat(model.summary().estimation().separation()).isEqualTo(Estimation.Separation.TERMS);
        assertThat(model.summary().estimation().lambda()).isEqualTo(1 / 200.0);
        assertThat(model.terms().get(2).estimate())
                .matches(estimate -> estimate.stdError() > 0 && estimate.pValue() == null);
    }

    @ParameterizedTest
    @CsvSource({"20, 5, 1", "21, 5, 20", "4, 0, 3"})
    void allLevelsAreHeldWithTheReferenceOrAmongMany(int levels, int oneSided, int heldTerms) {
        List<Map<String, Object>> rows = rows(
                10 * levels,
                "y,kind",
                row -> cells(row / 10 == oneSided ? 0 : row % 2, "level " + (char) ('a' + row / 10)));

        assertThat(held(train(rows, options()))).hasSize(heldTerms);
    }

    /** Large enough for the tests to start on a sample, which lacks the few rows that matter. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFewRowsAmongManyDecide(boolean contradicted) {
        List<Map<String, Object>> rows = rows(60_000, "y,size,count,twice", row -> {
            double size = random.nextGaussian();
            boolean counted = row % 20_000 == 77;
            return cells(
                    counted ? (contradicted && row == 77 ? 0 : 1) : draw(size, random),
                    size,
                    counted ? 2 + row / 20_000 : 0,
                    2 * size + 1);
        });
        Model model = train(rows, options());

        assertThat(held(model)).isEqualTo(contradicted ? List.of() : List.of("count"));
        assertThat(model.summary().leftOut()).containsExactly(new LeftOut("twice", LeftOut.Reason.COLLINEAR));
    }

    /** With the flag held, the rows that have a value no longer separate, so the value keeps its plain estimate. */
    @Test
    void aGapFlagIsHeldAloneWhenTheRowsWithAValueHaveOneLabel() {
        List<Map<String, Object>> rows =
                rows(200, "y,refund", row -> row < 40 ? cells(1, random.nextGaussian()) : cells(row % 2, null));
        Model model = train(rows, options());

        assertThat(held(model)).containsExactly("refund:missing");
        assertThat(model.summary().notices()).anyMatch(notice -> notice.contains("has only one label"));
    }

    @Test
    void extremeProbabilitiesAreNotSeparation() {
        List<Map<String, Object>> rows = rows(2000, "y,size", row -> cells(row == 999 || row > 1000 ? 1 : 0, row));

        assertThat(held(train(rows, options()))).isEmpty();
    }

    @Test
    void aColumnThatGivesTheLabelAwayIsNamed() {
        List<Map<String, Object>> rows = rows(
                100,
                "y,noise,refund",
                row -> cells(row % 2, random.nextGaussian(), row % 2 * (5 + random.nextDouble())));
        Model model = train(rows, options());

        assertThat(model.summary().estimation().separation()).isEqualTo(Estimation.Separation.ALL);
        assertThat(model.summary().notices()).anyMatch(notice -> notice.startsWith("Likely leak: refund alone"));
        assertThatThrownBy(() -> train(rows, options().penalty(FitChoices.PenaltyKind.NONE)))
                .hasMessageContainingAll("separated", "refund");
        assertThat(held(train(rows, options().firth()))).isEmpty();
    }

    @Test
    void pastFiveThousandTermsAllAreHeldWithoutErrors() {
        Model model = train(rows(20_000, "y,shop", row -> cells(random.nextInt(2), "shop " + row % 6000)), options());

        assertThat(held(model)).hasSize(5999);
        assertThat(model.intercept().stdError()).isNull();
    }

    @Test
    void powersOfAYearAreNotCollinear() {
        List<Map<String, Object>> rows = rows(500, "y,year,square,cube", row -> {
            double year = 2000 + row % 21;
            return cells(random.nextInt(2), year, year * year, year * year * year);
        });

        assertThat(names(train(rows, options()))).containsExactly("year", "square", "cube");
    }

    @Test
    void aNumberThatALevelDeterminesIsCollinear() {
        List<Map<String, Object>> rows = rows(100_000, "y,plan,price", row -> {
            int plan = random.nextInt(3);
            return cells(
                    random.nextInt(2),
                    "plan " + plan,
                    List.of(9.99, 14.35, 31.07).get(plan));
        });

        assertThat(train(rows, options()).summary().leftOut())
                .containsExactly(new LeftOut("price", LeftOut.Reason.COLLINEAR));
    }
}
