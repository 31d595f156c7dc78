/** Microbenchmarks, run by JMH. */
@NullMarked
package dev.logit.benchmarks;

import org.jspecify.annotations.NullMarked;
