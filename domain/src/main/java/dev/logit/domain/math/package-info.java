/** Odds, log-odds, probabilities and losses. Logarithms are natural. */
@NullMarked
package dev.logit.domain.math;

import org.jspecify.annotations.NullMarked;
