/** Threads whose number never changes a result, or which failure is reported. */
@NullMarked
package dev.logit.application.parallel;

import org.jspecify.annotations.NullMarked;
