/** What can be said about a fit: standard errors, p-values and likelihood statistics. */
@NullMarked
package dev.logit.application.inference;

import org.jspecify.annotations.NullMarked;
