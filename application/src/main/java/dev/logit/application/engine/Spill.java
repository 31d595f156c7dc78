package dev.logit.application.engine;

import dev.logit.domain.plugin.Plugin;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A place outside the heap for bytes that are written once and read many times. */
public interface Spill extends Plugin {
    /**
     * Opens a store that nobody else can read.
     *
     * @param folder null for the system's temporary one
     */
    Store open(@Nullable Path folder);

    /** Used by many threads at once. Closing it leaves nothing behind. */
    interface Store extends AutoCloseable {
        /** Keeps a buffer's remaining bytes, and returns where. */
        long write(ByteBuffer bytes);

        /** Fills a buffer with bytes from a place that {@link #write} returned. */
        void read(long place, ByteBuffer bytes);

        @Override
        void close();
    }
}
