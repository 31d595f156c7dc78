package dev.logit.domain.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.logit.domain.error.LogitException;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogisticTest {
    /** The expected values are from Python's decimal module at 400 digits. */
    @ParameterizedTest
    @CsvSource({
        "-700, 9.85967654375977e-305, 700.0, 1.0",
        "-40, 4.248354255291589e-18, 40.0, 1.0",
        "-1e-9, 0.49999999975, 0.6931471810599453, 0.25000000025",
        "0.5, 0.6224593312018546, 0.4740769841801067, 0.14253695659655094",
        "37, 0.9999999999999999, 8.533047625744066e-17, 7.281290178321642e-33",
        "700, 1.0, 9.85967654375977e-305, 0.0"
    })
    void keepsItsDigitsInTheTails(double logOdds, double probability, double logLoss, double squaredError) {
        assertThat(Logistic.sigmoid(logOdds)).isCloseTo(probability, within(4 * Math.ulp(probability)));
        assertThat(Logistic.logLoss(1, logOdds)).isCloseTo(logLoss, within(4 * Math.ulp(logLoss)));
        assertThat(Logistic.logLoss(0, -logOdds)).isCloseTo(logLoss, within(4 * Math.ulp(logLoss)));
        assertThat(Logistic.squaredError(1, logOdds)).isCloseTo(squaredError, within(8 * Math.ulp(squaredError)));
    }

    @Property(seed = "1")
    void logitUndoesSigmoid(@ForAll @DoubleRange(min = -700, max = 5) double logOdds) {
        assertThat(Logistic.logit(Logistic.sigmoid(logOdds))).isCloseTo(logOdds, within(1e-12));
    }

    @Test
    void costIsTheWeightedMeanLoss() {
        double cost =
                Logistic.cost(new double[] {1, 0}, new double[] {Math.log(9), Math.log(1.5)}, new double[] {3, 1});

        assertThat(cost).isCloseTo((-3 * Math.log(0.9) - Math.log(0.4)) / 4, within(1e-15));
    }

    @Test
    void aChanceIsTheSameOnEveryScale() {
        assertThat(Chance.ofOdds(5, 3).probability()).isCloseTo(0.625, within(1e-15));
        assertThat(Chance.ofOdds(1, 6).logOdds()).isCloseTo(-1.7918, within(5e-5));
        assertThat(Chance.ofOdds(1e300, 1e-300).logOdds()).isCloseTo(600 * Math.log(10), within(1e-12));
        assertThat(Chance.ofProbability(0.8).odds()).isCloseTo(4, within(1e-14));
        assertThatThrownBy(() -> Chance.ofProbability(1)).isInstanceOf(LogitException.class);
    }

    @Test
    void aSumKeepsWhatRoundingDrops() {
        Sum sum = new Sum();
        DoubleStream.of(1e16, 1, 1, -1e16).forEach(sum::add);

        assertThat(sum.value()).isEqualTo(2);
    }

    @Property(seed = "2", tries = 50)
    void aShuffleHitsEveryPlaceOnce(@ForAll long seed, @ForAll @IntRange(min = 1, max = 700) int size) {
        assertThat(LongStream.range(0, size)
                        .map(position -> Scramble.shuffle(seed, position, size))
                        .sorted()
                        .toArray())
                .isEqualTo(LongStream.range(0, size).toArray());
    }
}
