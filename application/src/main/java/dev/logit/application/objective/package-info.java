/** The passes over blocks that make up the objective that optimizers see. */
@NullMarked
package dev.logit.application.objective;

import org.jspecify.annotations.NullMarked;
