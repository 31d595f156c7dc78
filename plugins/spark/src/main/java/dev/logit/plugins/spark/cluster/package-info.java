/** Data sets on executors, and passes as jobs. */
@NullMarked
package dev.logit.plugins.spark.cluster;

import org.jspecify.annotations.NullMarked;
