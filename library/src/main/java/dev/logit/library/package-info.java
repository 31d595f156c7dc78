/** The Java API: start from {@link dev.logit.library.Logit}. */
@NullMarked
package dev.logit.library;

import org.jspecify.annotations.NullMarked;
