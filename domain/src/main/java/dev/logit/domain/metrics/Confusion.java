package dev.logit.domain.metrics;

/** The weight of rows by label and by whether their probability reaches a threshold. */
public record Confusion(
        double threshold, double truePositives, double falsePositives, double falseNegatives, double trueNegatives) {
    public double positives() {
        return truePositives + falseNegatives;
    }

    public double negatives() {
        return falsePositives + trueNegatives;
    }

    /** The weight of the rows that are predicted positive. */
    public double flagged() {
        return truePositives + falsePositives;
    }
}
