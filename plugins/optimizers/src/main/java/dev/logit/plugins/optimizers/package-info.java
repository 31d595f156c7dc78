/** The bundled optimizers, and the line search and secant memory that they share. */
@NullMarked
package dev.logit.plugins.optimizers;

import org.jspecify.annotations.NullMarked;
