/** From columns to numbers and levels: the rules, and the encoder that applies them. */
@NullMarked
package dev.logit.application.encoding;

import org.jspecify.annotations.NullMarked;
