package dev.logit.application.fitting;

/**
 * How close to the optimum a fit must come, as a gap in loss plus penalty.
 *
 * @param verified whether the core measures the gap itself, rather than take an optimizer's estimate of it
 */
record Accuracy(double absolute, double relative, boolean verified) {
    /** The promise is 1e-7; the rest is a margin for the gap being measured on a quadratic model. */
    static final Accuracy PENALISED = new Accuracy(0, 4e-8, true);

    /** For a fold's step along a path, which only has to rank the values of lambda. */
    static final Accuracy PATH_STEP = new Accuracy(0, 1e-6, false);

    /** No coefficient is more than {@code sqrt(2 * gap * weight)} standard errors from the optimum. */
    static Accuracy withinStandardErrors(double errors, double weight) {
        return new Accuracy(Math.max(errors * errors / 2 / weight, 1e-27), 0, true);
    }

    double tolerance(double objective) {
        return absolute + relative * Math.abs(objective);
    }
}
