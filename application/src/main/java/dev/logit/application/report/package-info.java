/** The port for reports, and what they are given to show. */
@NullMarked
package dev.logit.application.report;

import org.jspecify.annotations.NullMarked;
