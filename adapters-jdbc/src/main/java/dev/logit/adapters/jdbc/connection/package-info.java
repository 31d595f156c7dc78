/** Connections, their secrets and their failures. */
@NullMarked
package dev.logit.adapters.jdbc.connection;

import org.jspecify.annotations.NullMarked;
