/** Contract tests that a plugin's own tests inherit. */
@NullMarked
package dev.logit.plugins.testkit;

import org.jspecify.annotations.NullMarked;
