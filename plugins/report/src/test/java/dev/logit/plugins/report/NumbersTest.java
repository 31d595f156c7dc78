package dev.logit.plugins.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    // exp(1000) and exp(-1000) are from Python's decimal module.
    @ParameterizedTest
    @CsvSource({
        "0, 1.00",
        "0.6931471805599453, 2.00",
        "0.0000567, 1.000057",
        "-0.0123, 0.988",
        "1e-9, exp(1.00e-9)",
        "10, '22,026'",
        "-30, 9.36e-14",
        "1000, 1.97e434",
        "-1000, 5.08e-435"
    })
    void ratios(double logarithm, String expected) {
        assertThat(Numbers.ratio(logarithm)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0%", "0.00004, 0.004%", "0.1234, 12.3%", "0.99999, >99.9%", "1, 100%", "NaN, –"})
    void percentagesNeverRoundToAllOrNone(double share, String expected) {
        assertThat(Numbers.percent(share)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "10, 10", "100, 100", "2.5, 2.5", "1234567.4, '1,234,567'", "5000000001, '5,000,000,001'"})
    void weights(double weight, String expected) {
        assertThat(Numbers.weight(weight)).isEqualTo(expected);
    }

    @Property(seed = "7", tries = 300)
    void significantDigitsReadBackCloseToTheValue(
            @ForAll @DoubleRange(min = -10, max = 10) double mantissa,
            @ForAll @IntRange(min = -15, max = 15) int exponent) {
        double value = mantissa * Math.pow(10, exponent);

        assertThat(Double.parseDouble(Numbers.brief(value, 4).replace(",", "")))
                .isCloseTo(value, within(5e-4 * Math.abs(value)));
    }

    @Property(seed = "8", tries = 300)
    void anAxisHoldsItsValuesWithAFewDistinctTicks(
            @ForAll @DoubleRange(min = -50, max = 50) double low,
            @ForAll @DoubleRange(min = 0, max = 1000) double span) {
        Axis axis = Axis.linear("x", low, low + span);

        assertThat(axis.from()).isLessThanOrEqualTo(low + 1e-9);
        assertThat(axis.to()).isGreaterThanOrEqualTo(low + span - 1e-9);
        assertThat(axis.ticks())
                .hasSizeBetween(2, 8)
                .extracting(Axis.Tick::text)
                .doesNotHaveDuplicates();
    }
}
