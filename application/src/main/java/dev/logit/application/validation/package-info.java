/** Holding rows out of a fit, and scoring them with it. */
@NullMarked
package dev.logit.application.validation;

import org.jspecify.annotations.NullMarked;
