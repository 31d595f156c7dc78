/** Streams a table or a query from one snapshot. */
@NullMarked
package dev.logit.adapters.jdbc.read;

import org.jspecify.annotations.NullMarked;
