package dev.logit.domain.model;

/**
 * One index of sparse input. Its effect is {@code coefficient * (value - mean)}, an absent value being 0.
 *
 * @param mean over all training rows
 */
public record SparseTerm(int index, double mean, Estimate estimate) {}
