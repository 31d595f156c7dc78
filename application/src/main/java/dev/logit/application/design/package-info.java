/** From variables to terms: their statistics over the training rows, and where each lies in a block. */
@NullMarked
package dev.logit.application.design;

import org.jspecify.annotations.NullMarked;
