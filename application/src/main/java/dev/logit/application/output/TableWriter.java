package dev.logit.application.output;

import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import java.io.IOException;
import java.util.List;

/** Receives the rows of one new table. Closing it before {@link #commit} leaves its destination as it was. */
public interface TableWriter extends AutoCloseable {
    /** Turns a batch into what will be written. Called by many threads at once; must not keep the batch. */
    Chunk prepare(Batch batch);

    /** Called once, after the last chunk is written and the source is closed. */
    void commit() throws IOException;

    @Override
    void close() throws IOException;

    /** Prepared rows. Chunks are written one at a time, in the order of the input. */
    @FunctionalInterface
    interface Chunk {
        void write() throws IOException;
    }

    /** Opens a writer once the columns are known. */
    @FunctionalInterface
    interface Opener {
        TableWriter open(List<Column> columns) throws IOException;
    }
}
