package dev.logit.domain.metrics;

import java.util.Locale;

/** A single figure of merit. All are weighted where rows are. */
public enum Metric {
    LOG_LOSS,
    /** The log loss of always predicting the share of positives among these rows. */
    BASE_LOG_LOSS,
    BRIER,
    BASE_BRIER,
    /** The share of positives among these rows. */
    BASE_RATE,
    /** Ties count half. */
    AUC,
    /** The ends of DeLong's 95% interval. */
    AUC_LOW,
    AUC_HIGH,
    /** How far binning can have moved the AUC; 0 where it is exact. */
    AUC_ERROR_BOUND,
    AVERAGE_PRECISION,
    /** The largest gap between the two labels' distributions of scores. */
    KS,
    ACCURACY,
    PRECISION,
    RECALL,
    F1,
    /** The slope of a logistic regression of the label on the log-odds; 1 is ideal. */
    CALIBRATION_SLOPE,
    /** The intercept of that regression; 0 is ideal. */
    CALIBRATION_INTERCEPT,
    /** The rate of positives in the highest-scored tenth, over the base rate. */
    LIFT;

    /** The name in JSON. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
