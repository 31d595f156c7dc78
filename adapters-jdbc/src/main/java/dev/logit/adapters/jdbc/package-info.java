/** Databases as a source of rows and a destination for scores. */
@NullMarked
package dev.logit.adapters.jdbc;

import org.jspecify.annotations.NullMarked;
