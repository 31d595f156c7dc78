/** Finds the terms that maximum likelihood cannot estimate: collinear ones, and those that separate rows. */
@NullMarked
package dev.logit.application.screening;

import org.jspecify.annotations.NullMarked;
