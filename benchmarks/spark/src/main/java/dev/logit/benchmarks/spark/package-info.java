/** logit beside MLlib on one cluster. */
@NullMarked
package dev.logit.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
