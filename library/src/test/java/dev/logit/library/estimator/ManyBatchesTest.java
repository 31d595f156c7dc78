package dev.logit.library.estimator;

import static dev.logit.library.estimator.Fixtures.cells;
import static dev.logit.library.estimator.Fixtures.draw;
import static dev.logit.library.estimator.Fixtures.names;
import static dev.logit.library.estimator.Fixtures.options;
import static dev.logit.library.estimator.Fixtures.probabilities;
import static dev.logit.library.estimator.Fixtures.rows;
import static dev.logit.library.estimator.Fixtures.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.logit.application.options.FitChoices;
import dev.logit.domain.model.Model;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What is learned of a column holds over all rows, however unlike each other its batches are. */
class ManyBatchesTest {
    private static final int ROWS = 20_000;

    /** At the optimum, the slope of the loss balances that of the penalty, which is lambda * variance * coefficient. */
    @Test
    void thePenaltySeesTheSpreadOfASortedColumnAfterItsGapsAreFilled() {
        Random random = new Random(1);
        List<Map<String, Object>> rows =
                rows(ROWS, "y,size", row -> cells(draw(2.0 * row / ROWS - 1, random), row % 3 == 0 ? null : row));
        Model model = train(rows, options().penalty(FitChoices.PenaltyKind.L2).lambda(0.1));

        double mean =
                IntStream.range(0, ROWS).filter(row -> row % 3 != 0).average().orElseThrow();
        double[] probabilities = probabilities(model, rows);
        double variance = 0;
        double slope = 0;
        for (int row = 0; row < ROWS; row++) {
            double centred = row % 3 == 0 ? 0 : row - mean;
            variance += centred * centred / ROWS;
            slope += centred * (probabilities[row] - (int) rows.get(row).get("y")) / ROWS;
        }
        assertThat(0.1 * variance * model.terms().get(1).estimate().coefficient())
                .isCloseTo(-slope, withinPercentage(0.5));
    }

    @Test
    void aWordInTheLastBatchMakesLevelsOfAllEarlierNumbers() {
        List<Map<String, Object>> rows = rows(
                ROWS,
                "y,children",
                row -> cells(row % 2, row >= ROWS - 4 ? "3+" : row % 7 < 4 ? "2" : row % 7 < 6 ? "1" : ""));
        Model model = train(rows, options());

        assertThat(names(model)).containsExactly("children=1", "children=3+", "children:missing");
        assertThat(probabilities(train(rows, options().categorical("children")), rows))
                .containsExactly(probabilities(model, rows), within(1e-12));
    }

    @Test
    void aLeadingZeroInTheLastBatchMakesCodesOnlyOfNumbersOfItsWidth() {
        List<Map<String, Object>> rows = rows(
                ROWS,
                "y,zip,amount",
                row -> cells(
                        row % 2,
                        row >= ROWS - 2 ? "02134" : row % 3 == 0 ? "10001" : "94110",
                        row >= ROWS - 2 ? "007" : row < 5 ? "12" : "" + (100 + row % 7)));

        assertThat(names(train(rows, options()))).containsExactly("zip=02134", "zip=10001", "amount");
    }
}
