package dev.logit.domain.optimize;

import dev.logit.domain.algebra.ConjugateGradients;
import dev.logit.domain.algebra.Vectors;
import java.util.function.UnaryOperator;

/** Newton's equations among some terms, for when they are too many for a matrix. */
public final class NewtonSystem {
    private NewtonSystem() {}

    /**
     * A solver of {@code (H + ridge) x = right}, preconditioned by the diagonal. Making it costs a pass, as does each
     * of its steps. The ridge, the right side and the solution are by position among the terms.
     */
    public static ConjugateGradients of(
            Objective objective, double[] coefficients, int[] terms, double[] ridge, double[] right) {
        double[] diagonal = Vectors.plus(Vectors.select(objective.hessianDiagonal(coefficients), terms), 1, ridge);
        double[] product = new double[coefficients.length];
        UnaryOperator<double[]> matrix = vector -> {
            objective.hessianTimes(coefficients, Vectors.spread(vector, terms, product.length), product);
            double[] result = Vectors.select(product, terms);
            for (int i = 0; i < result.length; i++) {
                result[i] += ridge[i] * vector[i];
            }
            return result;
        };
        return new ConjugateGradients(matrix, ConjugateGradients.dividingBy(diagonal), right);
    }
}
