package dev.logit.domain.scoring;

/**
 * How far one source column moves a row's log-odds from those of the average training row.
 *
 * @param share positive if it raises the probability
 */
public record Reason(String column, double share) {}
