/** What every plugin says about itself. */
@NullMarked
package dev.logit.domain.plugin;

import org.jspecify.annotations.NullMarked;
