/** Where blocks are kept and passes run: the port, and the engine for one machine. */
@NullMarked
package dev.logit.application.engine;

import org.jspecify.annotations.NullMarked;
