/** The one reading of a table: cells become numbers and codes, and each column is profiled. */
@NullMarked
package dev.logit.application.intake;

import org.jspecify.annotations.NullMarked;
