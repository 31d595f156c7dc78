/** Output files that appear whole or not at all. */
@NullMarked
package dev.logit.adapters.files;

import org.jspecify.annotations.NullMarked;
