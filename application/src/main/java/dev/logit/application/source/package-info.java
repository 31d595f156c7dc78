/** The port through which rows arrive. A source reports how cells are stored, never what they mean. */
@NullMarked
package dev.logit.application.source;

import org.jspecify.annotations.NullMarked;
