/** Text from files, gzip and pipes, cut into chunks that threads read side by side. */
@NullMarked
package dev.logit.text;

import org.jspecify.annotations.NullMarked;
