/** How each engine spells names and text. */
@NullMarked
package dev.logit.adapters.jdbc.sql;

import org.jspecify.annotations.NullMarked;
