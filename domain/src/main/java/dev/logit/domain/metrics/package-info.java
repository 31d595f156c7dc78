/** How good a set of scores is. */
@NullMarked
package dev.logit.domain.metrics;

import org.jspecify.annotations.NullMarked;
