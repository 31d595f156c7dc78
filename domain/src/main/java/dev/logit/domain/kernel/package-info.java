/** The arithmetic loops that a fit spends its time in. */
@NullMarked
package dev.logit.domain.kernel;

import org.jspecify.annotations.NullMarked;
