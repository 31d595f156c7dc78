/** Temporary files for blocks that outgrow the memory budget. */
@NullMarked
package dev.logit.plugins.spill;

import org.jspecify.annotations.NullMarked;
