/** The model file: readable JSON that gives a model back exactly. */
@NullMarked
package dev.logit.plugins.json;

import org.jspecify.annotations.NullMarked;
