/** The port for optimizers. An optimizer sees an objective, never rows. */
@NullMarked
package dev.logit.domain.optimize;

import org.jspecify.annotations.NullMarked;
