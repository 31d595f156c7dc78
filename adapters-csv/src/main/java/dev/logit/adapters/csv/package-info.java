/** Delimited text in and out. */
@NullMarked
package dev.logit.adapters.csv;

import org.jspecify.annotations.NullMarked;
