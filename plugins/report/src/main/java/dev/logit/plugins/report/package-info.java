/** The HTML report. These classes decide what to say and where marks go; the templates only lay it out. */
@NullMarked
package dev.logit.plugins.report;

import org.jspecify.annotations.NullMarked;
