/** Sparse input in the LIBSVM format. */
@NullMarked
package dev.logit.plugins.libsvm;

import org.jspecify.annotations.NullMarked;
