/** What a database says about its tables and columns. */
@NullMarked
package dev.logit.adapters.jdbc.schema;

import org.jspecify.annotations.NullMarked;
