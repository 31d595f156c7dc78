package dev.logit.domain.metrics;

import java.io.Serializable;

/** A block of scored rows. A row of weight 0 does not count. */
public record Scores(double[] logOdds, double[] labels, double[] weights) implements Serializable {
    public int rows() {
        return labels.length;
    }
}
