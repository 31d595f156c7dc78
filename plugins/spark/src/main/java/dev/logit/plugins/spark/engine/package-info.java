/** The engine port on Spark. */
@NullMarked
package dev.logit.plugins.spark.engine;

import org.jspecify.annotations.NullMarked;
