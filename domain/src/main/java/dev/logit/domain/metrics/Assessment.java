package dev.logit.domain.metrics;

import java.util.List;

/**
 * Metrics with what it takes to draw them. Its size does not depend on the number of rows.
 *
 * @param curve a few hundred outcomes by falling threshold, from nothing flagged to everything, spread along the ROC
 * @param grid the outcomes at thresholds 0, 0.005, ... 1
 * @param histogram equally wide bins of log-odds, rising; the outer two also hold the far tails
 */
public record Assessment(Metrics metrics, List<Confusion> curve, List<Confusion> grid, List<Bin> histogram) {
    /** The weight of each label among rows whose log-odds lie in a range. */
    public record Bin(double from, double to, double positives, double negatives) {}
}
