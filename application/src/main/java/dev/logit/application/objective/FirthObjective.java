package dev.logit.application.objective;

import dev.logit.domain.algebra.Cholesky;
import dev.logit.domain.algebra.Matrices;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.optimize.ColumnAccess;
import dev.logit.domain.optimize.Objective;
import java.util.Arrays;

/**
 * The loss less half the log-determinant of the Fisher information (Firth 1993), whose minimum is finite even under
 * separation. Its curvature is given as the Fisher information, which is close to it and cheap.
 */
public final class FirthObjective implements Objective {
    private final DatasetObjective plain;
    private final int[] allTerms;
    private double[] knownCoefficients = new double[0];
    private double[] knownGradient = new double[0];
    private double knownLoss;

    public FirthObjective(DatasetObjective plain) {
        this.plain = plain;
        this.allTerms = Vectors.positions(plain.size());
    }

    @Override
    public double lossAndGradient(double[] coefficients, double[] gradient) {
        if (!Arrays.equals(coefficients, knownCoefficients)) {
            knownCoefficients = coefficients.clone();
            knownGradient = new double[size()];
            knownLoss = plain.lossAndGradient(coefficients, knownGradient);
            Cholesky information = new Cholesky(plain.hessian(coefficients, allTerms), kernels());
            knownLoss -=
                    logDeterminantInOwnUnits(information) / 2 / plain.totals().weight();
            Selection selection = Selection.of(plain.design(), allTerms);
            double[] correction = plain.blocks()
                    .aggregate(
                            new LeveragePass(plain.point(coefficients), selection, covariance(information, selection)));
            Vectors.add(knownGradient, 1, plain.means(correction));
        }
        System.arraycopy(knownGradient, 0, gradient, 0, size());
        return knownLoss;
    }

    private double logDeterminantInOwnUnits(Cholesky information) {
        double sum =
                information.logDeterminant() + size() * Math.log(plain.totals().weight());
        for (int term = 0; term < size(); term++) {
            sum -= 2 * Math.log(plain.design().scale(term));
        }
        return sum;
    }

    /** The inverse information of the slots' coefficients, as a sum of squares of the inverse factor's rows. */
    private double[][] covariance(Cholesky information, Selection selection) {
        double[][] factor = new double[selection.size()][size()];
        double[][] inverse = information.inverseFactor();
        double scale = 1 / Math.sqrt(plain.totals().weight());
        for (int row = 0; row < size(); row++) {
            double[] bySlot = plain.design().toSlots(Arrays.copyOf(inverse[row], size()));
            for (int term = 0; term < size(); term++) {
                factor[selection.positionOf(plain.design(), term)][row] =
                        scale * bySlot[plain.design().slot(term)];
            }
        }
        return Matrices.gram(factor, size(), kernels());
    }

    @Override
    public int size() {
        return plain.size();
    }

    @Override
    public long rows() {
        return plain.rows();
    }

    @Override
    public double entriesPerRow() {
        return plain.entriesPerRow();
    }

    @Override
    public Kernels kernels() {
        return plain.kernels();
    }

    @Override
    public double[][] hessian(double[] coefficients, int[] terms) {
        return plain.hessian(coefficients, terms);
    }

    @Override
    public double[] hessianDiagonal(double[] coefficients) {
        return plain.hessianDiagonal(coefficients);
    }

    @Override
    public void hessianTimes(double[] coefficients, double[] vector, double[] product) {
        plain.hessianTimes(coefficients, vector, product);
    }

    @Override
    public ColumnAccess columns(double[] coefficients, int[] terms) {
        return plain.columns(coefficients, terms);
    }

    /** The correction fades as rows are added, and a table large enough to be sampled has many. */
    @Override
    public Objective sample(long rows, long seed) {
        return rows >= rows() ? this : plain.sample(rows, seed);
    }
}
