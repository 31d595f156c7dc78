package dev.logit.application.validation;

import java.io.Serializable;

/**
 * How rows are dealt to parts: the folds are parts 0 and up, and the holdout is the part after them.
 *
 * @param folds at least 1: without cross-validation, all training rows are one fold
 * @param holdout its share of the rows, or 0
 */
record Shares(int folds, double holdout) implements Serializable {
    int holdoutPart() {
        return folds;
    }

    double of(int part) {
        return part == holdoutPart() ? holdout : (1 - holdout) / folds;
    }
}
