/** Export to PMML 4.4, with the encoding of columns written out as transformations. */
@NullMarked
package dev.logit.plugins.pmml;

import org.jspecify.annotations.NullMarked;
