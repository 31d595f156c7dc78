/** Makes a table of scores, whole or not at all. */
@NullMarked
package dev.logit.adapters.jdbc.write;

import org.jspecify.annotations.NullMarked;
