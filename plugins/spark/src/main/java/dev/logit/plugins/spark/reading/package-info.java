/** From data frames, files and sources to raw blocks on executors. */
@NullMarked
package dev.logit.plugins.spark.reading;

import org.jspecify.annotations.NullMarked;
