package dev.logit.domain.optimize;

import dev.logit.domain.kernel.Kernels;

/**
 * The weighted mean log loss as a function of the coefficients. Term 0 is the intercept, and the others are scaled to a
 * root mean square of 1, so step sizes need not depend on the data. A call is at most one pass over the rows, wherever
 * they are. Arguments that are not results are left as they were.
 */
public interface Objective {
    /** The number of terms, the intercept included. */
    int size();

    long rows();

    /** How many terms are not zero in an average row. */
    double entriesPerRow();

    /** The loops that this objective runs on, for an optimizer's own linear algebra. */
    Kernels kernels();

    /** Returns the loss and fills in its gradient. */
    double lossAndGradient(double[] coefficients, double[] gradient);

    /**
     * The second derivatives among some terms, as a full symmetric matrix that must not be changed.
     *
     * @param terms rising
     */
    double[][] hessian(double[] coefficients, int[] terms);

    double[] hessianDiagonal(double[] coefficients);

    /** Fills in the Hessian times a vector, without forming the Hessian. */
    void hessianTimes(double[] coefficients, double[] vector, double[] product);

    /**
     * The Hessian among some terms in the form that coordinate descent needs when they are too many for a matrix. This
     * copies those terms' non-zero entries, by column.
     *
     * @param terms rising
     */
    ColumnAccess columns(double[] coefficients, int[] terms);

    /** The objective on about this many rows, spread over all of them and weighted to stand for them. */
    Objective sample(long rows, long seed);
}
