/** Finds plugins on the class path and in folders of jars. */
@NullMarked
package dev.logit.library.plugins;

import org.jspecify.annotations.NullMarked;
