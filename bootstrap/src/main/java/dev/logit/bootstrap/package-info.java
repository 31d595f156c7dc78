/** The program: its entry point, wiring and log. */
@NullMarked
package dev.logit.bootstrap;

import org.jspecify.annotations.NullMarked;
