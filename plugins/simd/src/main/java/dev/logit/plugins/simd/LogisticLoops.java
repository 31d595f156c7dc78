package dev.logit.plugins.simd;

/**
 * The log loss and its derivatives from arithmetic alone, since the Vector API's {@code EXP} and {@code LOG1P} give other
 * bits once they are compiled. Each loop is short and has no branch, so the JIT turns it into vector instructions by
 * itself, and unlike the API it is not slow before that.
 */
final class LogisticLoops {
    /** Adding this rounds to a whole number, which then sits in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final double LOG2_E = 1.4426950408889634;

    /** ln 2 in two parts, the first short enough to be multiplied exactly (Cody and Waite 1980). */
    private static final double LN2_HIGH = 0x1.62e42feep-1;

    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Beyond this, e^-x is too small to matter and too small to be a normal double. */
    private static final double FARTHEST = 708;

    private LogisticLoops() {}

    static double logistic(
            double[] margins, double[] labels, double[] weights, double[] residuals, double[] curvatures, int rows) {
        double[] tails = new double[rows];
        double[] scratch = new double[rows];
        // The tail e^-|z| is 2^k * e^r, with k whole and r small.
        reduce(margins, scratch, tails);
        exponentiate(tails);
        scale(tails, scratch);
        invert(tails, scratch);
        residuals(margins, labels, weights, tails, scratch, residuals);
        curvatures(weights, tails, scratch, curvatures);
        logarithms(tails);
        addMisses(margins, labels, tails);
        return Lanes.dotCentred(tails, 0, weights, rows);
    }

    private static void reduce(double[] margins, double[] powers, double[] rests) {
        for (int row = 0; row < rests.length; row++) {
            double exponent = -Math.min(Math.abs(margins[row]), FARTHEST);
            double shifted = exponent * LOG2_E + ROUNDER;
            double whole = shifted - ROUNDER;
            powers[row] = shifted;
            rests[row] = exponent - whole * LN2_HIGH - whole * LN2_LOW;
        }
    }

    /** Taylor's series, good to 1e-17 for sizes up to ln(2) / 2. */
    private static void exponentiate(double[] values) {
        for (int row = 0; row < values.length; row++) {
            double rest = values[row];
            double series = 1.0 / 6_227_020_800L;
            series = Math.fma(series, rest, 1.0 / 479_001_600);
            series = Math.fma(series, rest, 1.0 / 39_916_800);
            series = Math.fma(series, rest, 1.0 / 3_628_800);
            series = Math.fma(series, rest, 1.0 / 362_880);
            series = Math.fma(series, rest, 1.0 / 40_320);
            series = Math.fma(series, rest, 1.0 / 5_040);
            series = Math.fma(series, rest, 1.0 / 720);
            series = Math.fma(series, rest, 1.0 / 120);
            series = Math.fma(series, rest, 1.0 / 24);
            series = Math.fma(series, rest, 1.0 / 6);
            series = Math.fma(series, rest, 1.0 / 2);
            series = Math.fma(series, rest, 1);
            series = Math.fma(series, rest, 1);
            values[row] = series;
        }
    }

    private static void scale(double[] values, double[] powers) {
        for (int row = 0; row < values.length; row++) {
            values[row] *= Double.longBitsToDouble((Double.doubleToRawLongBits(powers[row]) + 1023) << 52);
        }
    }

    /** The probability of the likelier label. */
    private static void invert(double[] tails, double[] likely) {
        for (int row = 0; row < tails.length; row++) {
            likely[row] = 1 / (1 + tails[row]);
        }
    }

    private static void residuals(
            double[] margins, double[] labels, double[] weights, double[] tails, double[] likely, double[] residuals) {
        for (int row = 0; row < tails.length; row++) {
            // 1 for a positive margin and 0 for a negative one; in between, both sides are equal.
            double side = Math.min(Math.max(margins[row] * 1e300, 0), 1);
            residuals[row] = weights[row] * (side - labels[row] + (1 - side - side) * tails[row] * likely[row]);
        }
    }

    private static void curvatures(double[] weights, double[] tails, double[] likely, double[] curvatures) {
        for (int row = 0; row < tails.length; row++) {
            curvatures[row] = weights[row] * tails[row] * likely[row] * likely[row];
        }
    }

    /** {@code ln(1 + t) = 2 atanh(t / (2 + t))}, whose series keeps every digit of a small t. */
    private static void logarithms(double[] values) {
        for (int row = 0; row < values.length; row++) {
            double ratio = values[row] / (2 + values[row]);
            double square = ratio * ratio;
            double series = 2.0 / 31;
            series = Math.fma(series, square, 2.0 / 29);
            series = Math.fma(series, square, 2.0 / 27);
            series = Math.fma(series, square, 2.0 / 25);
            series = Math.fma(series, square, 2.0 / 23);
            series = Math.fma(series, square, 2.0 / 21);
            series = Math.fma(series, square, 2.0 / 19);
            series = Math.fma(series, square, 2.0 / 17);
            series = Math.fma(series, square, 2.0 / 15);
            series = Math.fma(series, square, 2.0 / 13);
            series = Math.fma(series, square, 2.0 / 11);
            series = Math.fma(series, square, 2.0 / 9);
            series = Math.fma(series, square, 2.0 / 7);
            series = Math.fma(series, square, 2.0 / 5);
            series = Math.fma(series, square, 2.0 / 3);
            series = Math.fma(series, square, 2);
            values[row] = series * ratio;
        }
    }

    /** Adds the margin's size for the label that it points away from. */
    private static void addMisses(double[] margins, double[] labels, double[] losses) {
        for (int row = 0; row < losses.length; row++) {
            losses[row] += Math.max(margins[row], 0) - labels[row] * margins[row];
        }
    }
}
