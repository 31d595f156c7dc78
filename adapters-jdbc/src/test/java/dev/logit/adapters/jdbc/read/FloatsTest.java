package dev.logit.adapters.jdbc.read;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class FloatsTest {
    @Property(seed = "1")
    void givesBackAnyDecimalOfSixDigits(
            @ForAll @IntRange(min = -999_999, max = 999_999) int digits,
            @ForAll @IntRange(min = -36, max = -1) int exponent) {
        String decimal = digits + "e" + exponent;
        assertThat(Floats.widen(Float.parseFloat(decimal))).isEqualTo(Double.parseDouble(decimal));
    }

    @Property(seed = "2")
    void losesNothing(@ForAll int bits) {
        float value = Float.intBitsToFloat(bits);
        assertThat(Float.valueOf((float) Floats.widen(value))).isEqualTo(Float.valueOf(value));
    }
}
