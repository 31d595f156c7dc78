/** The little linear algebra that fitting needs. */
@NullMarked
package dev.logit.domain.algebra;

import org.jspecify.annotations.NullMarked;
