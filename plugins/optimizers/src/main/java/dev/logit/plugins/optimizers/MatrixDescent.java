package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Matrices;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.optimize.ColumnAccess;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.optimize.Problem;

/**
 * Proximal Newton on a Hessian that is held as a matrix. BFGS updates keep it useful from step to step and along a
 * penalty path, so most steps cost one gradient.
 */
final class MatrixDescent implements Optimizer.Solver {
    /** The matrix is kept while each step cuts the gap by this factor. */
    private static final double GOOD_PROGRESS = 8;

    private double[][] hessian = new double[0][];

    @Override
    public double[] minimize(Problem problem) {
        Iterate point = Iterate.at(problem.objective(), problem.start());
        boolean fresh = false;
        double lastGap = Double.POSITIVE_INFINITY;
        while (true) {
            if (hessian.length > 0) {
                int[] terms = Vectors.positions(hessian.length);
                Sweeps sweeps =
                        new Sweeps(new Rows(hessian, problem.objective().kernels()), terms, point, problem.penalty());
                double gap = sweeps.run(1e-3);
                if (fresh || gap * GOOD_PROGRESS < lastGap) {
                    if (!point.shouldLeave(problem, gap)) {
                        return point.coefficients();
                    }
                    Iterate next = LineSearch.along(problem, point, sweeps.step());
                    if (next != null) {
                        update(
                                point.stepTo(next),
                                point.gradientChangeTo(next),
                                problem.objective().kernels());
                        point = next;
                        lastGap = gap;
                        fresh = false;
                        continue;
                    }
                    if (fresh) {
                        return point.coefficients();
                    }
                }
            }
            int[] terms = Vectors.positions(point.coefficients().length);
            hessian = Matrices.select(problem.objective().hessian(point.coefficients(), terms), terms);
            fresh = true;
        }
    }

    private void update(double[] step, double[] change, Kernels kernels) {
        double[] expected = Matrices.times(hessian, step, kernels);
        double expectedCurvature = Vectors.dot(step, expected);
        double curvature = Vectors.dot(step, change);
        if (curvature > 0 && expectedCurvature > 0) {
            for (int term = 0; term < step.length; term++) {
                kernels.addCentred(change, 0, change[term] / curvature, hessian[term], step.length);
                kernels.addCentred(expected, 0, -expected[term] / expectedCurvature, hessian[term], step.length);
            }
        }
    }

    /** Column access to a symmetric matrix. */
    private record Rows(double[][] matrix, double[] products, Kernels kernels) implements ColumnAccess {
        Rows(double[][] matrix, Kernels kernels) {
            this(matrix, new double[matrix.length], kernels);
        }

        @Override
        public double curvature(int position) {
            return matrix[position][position];
        }

        @Override
        public double product(int position) {
            return products[position];
        }

        @Override
        public void move(int position, double distance) {
            kernels.addCentred(matrix[position], 0, distance, products, products.length);
        }
    }
}
