/** The one exception that users see, and help for wording it. */
@NullMarked
package dev.logit.domain.error;

import org.jspecify.annotations.NullMarked;
