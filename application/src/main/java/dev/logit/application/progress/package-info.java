/** The port through which long work is watched and cancelled. */
@NullMarked
package dev.logit.application.progress;

import org.jspecify.annotations.NullMarked;
