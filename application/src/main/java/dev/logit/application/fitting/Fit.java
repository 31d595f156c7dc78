package dev.logit.application.fitting;

import dev.logit.application.design.Design;
import dev.logit.domain.algebra.Cholesky;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Coefficients that have been verified, or that the user's cap on iterations excuses.
 *
 * @param coefficients as the optimizer sees them: see {@link Design}
 * @param lambda the strength of the named penalty or of the prior, or 0
 * @param curvature the factor of the penalised Hessian among all terms, or null if the fit has no standard errors
 * @param trace the objective at each iteration
 */
public record Fit(
        double[] coefficients,
        double objective,
        double lambda,
        String optimizer,
        boolean converged,
        int iterations,
        @Nullable Cholesky curvature,
        List<Double> trace) {}
