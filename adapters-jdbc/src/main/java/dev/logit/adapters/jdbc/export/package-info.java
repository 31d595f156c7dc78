/** Writes a model as one SELECT. */
@NullMarked
package dev.logit.adapters.jdbc.export;

import org.jspecify.annotations.NullMarked;
