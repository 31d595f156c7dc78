package dev.logit.application.output;

import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.domain.plugin.Plugin;
import java.io.IOException;
import java.util.List;

/** A kind of place, such as a database, in which a table of scores can be made. */
public interface Sink extends Plugin {
    /** Whether this sink writes to the address, judged from its text alone. */
    boolean accepts(Address destination);

    /**
     * Prepares to make a table. Called while the source is open and before its rows are read.
     *
     * @param source where the rows come from, which must never be replaced
     */
    TableWriter open(Address destination, List<Column> columns, Address source) throws IOException;
}
