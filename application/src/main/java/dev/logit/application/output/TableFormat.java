package dev.logit.application.output;

import dev.logit.application.source.Column;
import dev.logit.domain.plugin.Plugin;
import dev.logit.domain.plugin.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A way to write a table to a stream of bytes. */
public interface TableFormat extends Plugin {
    /** The writer flushes the stream on commit, and never closes it. */
    TableWriter open(OutputStream output, List<Column> columns, Settings settings) throws IOException;
}
