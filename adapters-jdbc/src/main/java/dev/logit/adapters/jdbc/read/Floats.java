package dev.logit.adapters.jdbc.read;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Gives a single-precision value the meaning that it has in a CSV file: 0.1, not 0.10000000149. */
final class Floats {
    private static final int FEWEST_DIGITS = 6;
    private static final int MOST_DIGITS = 9;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private Floats() {}

    /** The double nearest to the shortest decimal that stands for the value. Float.toString varies between JDKs. */
    static double widen(float value) {
        double exact = value;
        if (value == 0 || !Float.isFinite(value)) {
            return exact;
        }
        int exponent = (int) Math.floor(Math.log10(Math.abs(exact)));
        // Rounding to six digits also finds any shorter decimal, and nine always suffice.
        for (int digits = FEWEST_DIGITS; digits < MOST_DIGITS; digits++) {
            double decimal = round(exact, digits - 1 - exponent);
            if ((float) decimal == value && 2 * Math.abs(decimal - exact) < Math.ulp(value)) {
                return decimal;
            }
        }
        return round(exact, MOST_DIGITS - 1 - exponent);
    }

    private static double round(double value, int decimals) {
        if (Math.abs(decimals) >= POWERS_OF_TEN.length) {
            return new BigDecimal(value)
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .doubleValue();
        }
        // The whole number and the power are exact, so the last operation rounds correctly.
        double power = POWERS_OF_TEN[Math.abs(decimals)];
        return decimals >= 0 ? Math.rint(value * power) / power : Math.rint(value / power) * power;
    }
}
