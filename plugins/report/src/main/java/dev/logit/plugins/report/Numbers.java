package dev.logit.plugins.report;

import dev.logit.domain.error.Wording;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers for reading, the same in every locale. Rounding never turns "nearly" into "all", "none" or "no effect". */
final class Numbers {
    /** Stands where a figure does not exist. */
    static final String NONE = "–";

    private static final double LN_10 = Math.log(10);

    private Numbers() {}

    static String fixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    }

    /** With this many significant digits, or all of the whole ones below a billion. */
    static String significant(double value, int digits) {
        if (!Double.isFinite(value)) {
            return NONE;
        }
        if (value == 0) {
            return "0";
        }
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent < -4 || exponent >= 9) {
            return fixed(rounded.scaleByPowerOfTen(-exponent).doubleValue(), digits - 1) + "e" + exponent;
        }
        return exponent >= digits - 1 ? Wording.number(Math.round(value)) : fixed(value, digits - 1 - exponent);
    }

    /** As {@link #significant}, without zeros at the end of the fraction. */
    static String brief(double value, int digits) {
        return significant(value, digits).replaceFirst("(?:\\.0+|(\\.\\d*[1-9])0+)(?=e|$)", "$1");
    }

    /** A number of rows, which weights can make fractional. */
    static String weight(double weight) {
        return weight < 100 ? brief(weight, 3) : Wording.number(Math.round(weight));
    }

    static String percent(double share) {
        if (!Double.isFinite(share)) {
            return NONE;
        }
        if (share > 0.999 && share < 1) {
            return ">99.9%";
        }
        return (share < 0.01 ? brief(100 * share, 2) : share == 1 ? "100" : fixed(100 * share, 1)) + "%";
    }

    /** The odds ratio of a coefficient, also where a double cannot hold it. */
    static String ratio(double logarithm) {
        double size = Math.abs(logarithm);
        if (!Double.isFinite(size)) {
            return NONE;
        }
        if (size > 1e6 || (size > 0 && size < 1e-7)) {
            return "exp(" + significant(logarithm, 3) + ")";
        }
        if (size > 700) {
            long exponent = (long) Math.floor(logarithm / LN_10);
            String mantissa = fixed(Math.exp(logarithm - exponent * LN_10), 2);
            return mantissa.equals("10.00") ? "1.00e" + (exponent + 1) : mantissa + "e" + exponent;
        }
        if (size > 0 && size < 0.1) {
            // Two digits of the distance from 1, which is all that such a ratio says.
            return fixed(Math.exp(logarithm), 1 - (int) Math.floor(Math.log10(size)));
        }
        return significant(Math.exp(logarithm), 3);
    }

    static String pValue(@Nullable Double probability) {
        if (probability == null) {
            return NONE;
        }
        return probability < 0.001 ? "<0.001" : fixed(probability, 3);
    }

    /** A place along an axis, in hundredths of its length. */
    static String place(double fraction) {
        return BigDecimal.valueOf(Math.round(fraction * 10_000), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
