/** The port through which the use cases find plugins. */
@NullMarked
package dev.logit.application.plugin;

import org.jspecify.annotations.NullMarked;
