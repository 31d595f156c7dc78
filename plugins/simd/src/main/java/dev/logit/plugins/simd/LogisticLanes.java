package dev.logit.plugins.simd;

import dev.logit.domain.kernel.PlainKernels;
import jdk.incubator.vector.DoubleVector;

/**
 * The log loss and its derivatives. The API's own {@code EXP} and {@code LOG1P} give other bits once they are compiled,
 * so both are built here from arithmetic, in short loops over a block that stays in the L1 cache.
 */
final class LogisticLanes {
    /** Adding this rounds to a whole number, which then sits in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final double LOG2_E = 1.4426950408889634;

    /** ln 2 in two parts, the first short enough to be multiplied exactly (Cody and Waite 1980). */
    private static final double LN2_HIGH = 0x1.62e42feep-1;

    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Beyond this, e^-x is too small to matter and too small to be a normal double. */
    private static final double FARTHEST = 708;

    /** Taylor's series of e^r, good to 1e-17 for |r| up to ln(2) / 2. */
    private static final double[] EXP_SERIES = new double[14];

    /** The series of 2 atanh(s) / s in s², good to 1e-17 for s up to 1/3. */
    private static final double[] ATANH_SERIES = new double[17];

    static {
        EXP_SERIES[0] = 1;
        for (int power = 1; power < EXP_SERIES.length; power++) {
            EXP_SERIES[power] = EXP_SERIES[power - 1] / power;
        }
        for (int power = 0; power < ATANH_SERIES.length; power++) {
            ATANH_SERIES[power] = 2.0 / (2 * power + 1);
        }
    }

    private LogisticLanes() {}

    static double logistic(
            double[] margins, double[] labels, double[] weights, double[] residuals, double[] curvatures, int rows) {
        int whole = rows - rows % Lanes.WIDTH;
        double[] tails = new double[whole];
        double[] losses = new double[whole];
        exponentials(margins, tails, losses);
        scale(tails, losses);
        logarithms(tails, losses);
        derivatives(margins, labels, weights, tails, residuals, curvatures);
        addMisses(margins, labels, losses);
        return Lanes.dotCentred(losses, 0, weights, whole)
                + PlainKernels.logistic(margins, labels, weights, residuals, curvatures, whole, rows);
    }

    /** {@code e^-|z|} as {@code 2^k * e^r}: this gives the second factor, and k in the low bits of the powers. */
    private static void exponentials(double[] margins, double[] tails, double[] powers) {
        for (int row = 0; row < tails.length; row += Lanes.WIDTH) {
            DoubleVector exponent =
                    Lanes.load(margins, row).abs().min(Lanes.of(FARTHEST)).neg();
            DoubleVector shifted = exponent.fma(Lanes.of(LOG2_E), Lanes.of(ROUNDER));
            DoubleVector whole = shifted.sub(Lanes.of(ROUNDER));
            DoubleVector rest = whole.fma(Lanes.of(-LN2_LOW), whole.fma(Lanes.of(-LN2_HIGH), exponent));
            DoubleVector series = Lanes.of(0);
            for (int power = EXP_SERIES.length - 1; power >= 0; power--) {
                series = series.fma(rest, Lanes.of(EXP_SERIES[power]));
            }
            series.intoArray(tails, row);
            shifted.intoArray(powers, row);
        }
    }

    private static void scale(double[] tails, double[] powers) {
        for (int row = 0; row < tails.length; row++) {
            tails[row] *= Double.longBitsToDouble((Double.doubleToRawLongBits(powers[row]) + 1023) << 52);
        }
    }

    /** {@code ln(1 + t) = 2 atanh(t / (2 + t))}, which keeps every digit of a small t. */
    private static void logarithms(double[] tails, double[] logarithms) {
        for (int row = 0; row < tails.length; row += Lanes.WIDTH) {
            DoubleVector tail = Lanes.load(tails, row);
            DoubleVector ratio = tail.div(tail.add(Lanes.of(2)));
            DoubleVector square = ratio.mul(ratio);
            DoubleVector series = Lanes.of(0);
            for (int power = ATANH_SERIES.length - 1; power >= 0; power--) {
                series = series.fma(square, Lanes.of(ATANH_SERIES[power]));
            }
            series.mul(ratio).intoArray(logarithms, row);
        }
    }

    private static void derivatives(
            double[] margins,
            double[] labels,
            double[] weights,
            double[] tails,
            double[] residuals,
            double[] curvatures) {
        DoubleVector one = Lanes.of(1);
        for (int row = 0; row < tails.length; row += Lanes.WIDTH) {
            DoubleVector tail = Lanes.load(tails, row);
            DoubleVector label = Lanes.load(labels, row);
            DoubleVector weight = Lanes.load(weights, row);
            DoubleVector likely = one.div(tail.add(one));
            DoubleVector unlikely = tail.mul(likely);
            // 1 for a positive margin and 0 for a negative one; in between, both sides are equal.
            DoubleVector side = Lanes.load(margins, row)
                    .mul(Lanes.of(1e300))
                    .max(Lanes.of(0))
                    .min(one);
            side.sub(label)
                    .add(one.sub(side.add(side)).mul(unlikely))
                    .mul(weight)
                    .intoArray(residuals, row);
            weight.mul(likely).mul(unlikely).intoArray(curvatures, row);
        }
    }

    /** Adds the margin's size for the label that it points away from. */
    private static void addMisses(double[] margins, double[] labels, double[] losses) {
        for (int row = 0; row < losses.length; row += Lanes.WIDTH) {
            DoubleVector margin = Lanes.load(margins, row);
            DoubleVector label = Lanes.load(labels, row);
            margin.max(Lanes.of(0))
                    .sub(label.mul(margin))
                    .add(Lanes.load(losses, row))
                    .intoArray(losses, row);
        }
    }
}
