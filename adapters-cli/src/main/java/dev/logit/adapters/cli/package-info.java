/** The commands and what they print. {@link dev.logit.adapters.cli.Cli} is the way in. */
@NullMarked
package dev.logit.adapters.cli;

import org.jspecify.annotations.NullMarked;
