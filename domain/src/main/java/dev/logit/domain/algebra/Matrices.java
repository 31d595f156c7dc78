package dev.logit.domain.algebra;

import dev.logit.domain.kernel.Kernels;

/** Arithmetic on square matrices with a row for each term. */
public final class Matrices {
    private Matrices() {}

    /** The full symmetric matrix of the dot products of some vectors, over their first elements. */
    public static double[][] gram(double[][] vectors, int length, Kernels kernels) {
        double[][] gram = new double[vectors.length][vectors.length];
        kernels.addGram(vectors, vectors.length, length, gram);
        for (int i = 0; i < gram.length; i++) {
            for (int j = 0; j < i; j++) {
                gram[j][i] = gram[i][j];
            }
        }
        return gram;
    }

    public static double[] times(double[][] matrix, double[] vector, Kernels kernels) {
        double[] product = new double[matrix.length];
        for (int i = 0; i < product.length; i++) {
            product[i] = kernels.dotCentred(matrix[i], 0, vector, vector.length);
        }
        return product;
    }

    /** A copy of the rows and columns at some positions. */
    public static double[][] select(double[][] matrix, int[] positions) {
        double[][] selected = new double[positions.length][];
        for (int i = 0; i < positions.length; i++) {
            selected[i] = Vectors.select(matrix[positions[i]], positions);
        }
        return selected;
    }
}
