package dev.logit.domain.kernel;

import dev.logit.domain.plugin.Plugin;
import java.io.Serializable;
import java.util.Optional;

/**
 * Loops over the first {@code rows} elements of arrays. An implementation has no state, and gives the same bits for the
 * same input every time, whether it is interpreted or compiled. Two implementations agree up to rounding.
 */
public interface Kernels extends Plugin, Serializable {
    /** Why these kernels cannot run on this JVM, if they cannot. */
    default Optional<String> obstacle() {
        return Optional.empty();
    }

    /** Gets ready for a large job. Called on a thread of its own while the rows are being read. */
    default void warmUp() {}

    /** Adds {@code coefficient * (column - centre)} to the margins. Equal rows get equal bits, wherever they stand. */
    void addCentred(double[] column, double centre, double coefficient, double[] margins, int rows);

    /** The same for the first few of several columns, which an implementation may fetch from memory side by side. */
    default void addCentred(double[][] columns, double[] centres, double[] coefficients, int count, double[] margins) {
        for (int column = 0; column < count; column++) {
            addCentred(columns[column], centres[column], coefficients[column], margins, margins.length);
        }
    }

    /** The sum of {@code (column - centre) * factors}. */
    double dotCentred(double[] column, double centre, double[] factors, int rows);

    /** The same for each of several columns. */
    default double[] dotCentred(double[][] columns, double[] centres, double[] factors) {
        double[] sums = new double[columns.length];
        for (int column = 0; column < sums.length; column++) {
            sums[column] = dotCentred(columns[column], centres[column], factors, factors.length);
        }
        return sums;
    }

    /** Sets the result to {@code (column - centre) * factors}. */
    void scaleCentred(double[] column, double centre, double[] factors, double[] result, int rows);

    /**
     * Each row's weighted log loss and its two derivatives by the margin.
     *
     * @param residuals receives {@code weight * (p - label)}
     * @param curvatures receives {@code weight * p * (1 - p)}
     * @return the sum of the weighted losses
     */
    double logistic(
            double[] margins, double[] labels, double[] weights, double[] residuals, double[] curvatures, int rows);

    /** Adds the dot product of columns i and j to {@code gram[i][j]}, for all {@code j <= i < count}. */
    void addGram(double[][] columns, int count, int rows, double[][] gram);
}
