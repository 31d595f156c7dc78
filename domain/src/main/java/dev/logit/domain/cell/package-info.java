/** How the text of one cell is read: as a number, a gap, a truth value or a level. */
@NullMarked
package dev.logit.domain.cell;

import org.jspecify.annotations.NullMarked;
