/** One fit: its terms, its penalty, the optimizer, and the verification of what that returns. */
@NullMarked
package dev.logit.application.fitting;

import org.jspecify.annotations.NullMarked;
