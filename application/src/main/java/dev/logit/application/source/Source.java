package dev.logit.application.source;

import dev.logit.domain.plugin.Plugin;
import java.io.IOException;

/** A kind of place that tables come from. */
public interface Source extends Plugin {
    /** Whether this source reads the address, judged from its text alone. */
    boolean accepts(Address address);

    /** Whether this source is only asked about addresses that no other accepts. */
    default boolean isFallback() {
        return false;
    }

    /** Opens the table and learns its columns. */
    Table open(Address address) throws IOException;
}
