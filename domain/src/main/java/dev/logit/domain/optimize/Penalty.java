package dev.logit.domain.optimize;

import dev.logit.domain.algebra.Vectors;
import java.util.Arrays;

/** The penalty {@code sum(l1[j] * |w[j]| + l2[j] / 2 * w[j]²)}. A strength for each term also serves held terms. */
public final class Penalty {
    private final double[] l1;
    private final double[] l2;
    private final boolean hasL1;

    public Penalty(double[] l1, double[] l2) {
        this.l1 = l1.clone();
        this.l2 = l2.clone();
        boolean any = false;
        for (double strength : l1) {
            any |= strength > 0;
        }
        this.hasL1 = any;
    }

    public static Penalty none(int terms) {
        return new Penalty(new double[terms], new double[terms]);
    }

    public double l1(int term) {
        return l1[term];
    }

    public double l2(int term) {
        return l2[term];
    }

    public boolean hasL1() {
        return hasL1;
    }

    public double value(double[] coefficients) {
        double sum = 0;
        for (int term = 0; term < coefficients.length; term++) {
            double size = Math.abs(coefficients[term]);
            sum += size * (l1[term] + l2[term] / 2 * size);
        }
        return sum;
    }

    /** How much the penalty changes, without the rounding of two large values. */
    public double change(double[] from, double[] to) {
        double sum = 0;
        for (int term = 0; term < from.length; term++) {
            sum += change(term, from[term], to[term]);
        }
        return sum;
    }

    public double change(int term, double from, double to) {
        return l1[term] * (Math.abs(to) - Math.abs(from)) + l2[term] / 2 * (to - from) * (to + from);
    }

    /** New coefficients after a step against the loss's gradient, shrunk by the penalty: a proximal gradient step. */
    public double[] descend(double[] coefficients, double[] lossGradient, double rate) {
        double[] next = new double[coefficients.length];
        for (int term = 0; term < next.length; term++) {
            next[term] = shrink(term, coefficients[term] - rate * lossGradient[term], 1 / rate);
        }
        return next;
    }

    /**
     * The gradient of loss plus penalty. At a kink of the L1 part it is the smallest subgradient, so it is all zeros
     * just at the optimum (the pseudo-gradient of Andrew and Gao 2007).
     */
    public double[] slopes(double[] coefficients, double[] lossGradient) {
        double[] slopes = new double[coefficients.length];
        for (int term = 0; term < slopes.length; term++) {
            double coefficient = coefficients[term];
            slopes[term] = coefficient == 0
                    ? softThreshold(lossGradient[term], l1[term])
                    : lossGradient[term] + l2[term] * coefficient + Math.copySign(l1[term], coefficient);
        }
        return slopes;
    }

    /** The w that minimises one term's penalty plus {@code curvature / 2 * (w - target)²}. */
    public double shrink(int term, double target, double curvature) {
        return softThreshold(curvature * target, l1[term]) / (curvature + l2[term]);
    }

    /** The terms that can move: all but those that the L1 part keeps at zero. */
    public int[] freeTerms(double[] coefficients, double[] lossGradient) {
        int[] terms = new int[coefficients.length];
        int count = 0;
        for (int term = 0; term < terms.length; term++) {
            if (coefficients[term] != 0 || Math.abs(lossGradient[term]) >= l1[term]) {
                terms[count++] = term;
            }
        }
        return Arrays.copyOf(terms, count);
    }

    /** The L2 strengths of some terms, which add to the diagonal of their Hessian. */
    public double[] ridge(int[] terms) {
        return Vectors.select(l2, terms);
    }

    private static double softThreshold(double value, double threshold) {
        return Math.abs(value) <= threshold ? 0 : value - Math.copySign(threshold, value);
    }
}
