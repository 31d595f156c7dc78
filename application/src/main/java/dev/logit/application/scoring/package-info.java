/** The use cases that apply a model to a table: predicting and evaluating. */
@NullMarked
package dev.logit.application.scoring;

import org.jspecify.annotations.NullMarked;
