/** What a user can ask of training. */
@NullMarked
package dev.logit.application.options;

import org.jspecify.annotations.NullMarked;
