/** Rows as blocks of columns, and the data set port that folds passes over them. */
@NullMarked
package dev.logit.domain.data;

import org.jspecify.annotations.NullMarked;
