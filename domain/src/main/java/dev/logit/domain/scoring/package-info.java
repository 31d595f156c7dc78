/** Scoring single rows in a service. Everything here is immutable and thread-safe. */
@NullMarked
package dev.logit.domain.scoring;

import org.jspecify.annotations.NullMarked;
