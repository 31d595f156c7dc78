/** Kernels on the JDK's Vector API. */
@NullMarked
package dev.logit.plugins.simd;

import org.jspecify.annotations.NullMarked;
