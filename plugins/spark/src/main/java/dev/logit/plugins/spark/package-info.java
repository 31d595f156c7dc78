/** Where Spark jobs start: the Java entry point and the command line. Only this package assembles parts. */
@NullMarked
package dev.logit.plugins.spark;

import org.jspecify.annotations.NullMarked;
