/** The ports through which scores, exports and files leave. */
@NullMarked
package dev.logit.application.output;

import org.jspecify.annotations.NullMarked;
