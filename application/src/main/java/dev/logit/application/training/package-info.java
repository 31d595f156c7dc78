/** The use case that turns a table into a model. */
@NullMarked
package dev.logit.application.training;

import org.jspecify.annotations.NullMarked;
