package dev.logit.plugins.spill;

import dev.logit.application.engine.Spill;
import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Spills to one private temporary file. */
public final class FileSpill implements Spill {
    @Override
    public String name() {
        return "file";
    }

    @Override
    public String description() {
        return "A private temporary file for rows beyond the memory budget";
    }

    @Override
    public Store open(@Nullable Path folder) {
        Path parent = folder == null ? Path.of(System.getProperty("java.io.tmpdir")) : folder;
        try {
            // On POSIX systems the name is unlinked as the file opens, so not even kill -9 leaves it behind.
            Path file = Files.createTempFile(parent, "logit-", ".spill");
            return new FileStore(
                    FileChannel.open(
                            file,
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.DELETE_ON_CLOSE),
                    parent);
        } catch (IOException failure) {
            throw LogitException.environment(
                    "Cannot make a temporary file in " + parent + ". Name a writable folder with --temp-dir.", failure);
        }
    }

    private static final class FileStore implements Store {
        private final FileChannel channel;
        private final Path folder;
        private final AtomicLong end = new AtomicLong();

        FileStore(FileChannel channel, Path folder) {
            this.channel = channel;
            this.folder = folder;
        }

        @Override
        public long write(ByteBuffer bytes) {
            long place = end.getAndAdd(bytes.remaining());
            try {
                for (long at = place; bytes.hasRemaining(); ) {
                    at += channel.write(bytes, at);
                }
            } catch (IOException failure) {
                throw failed("write", failure);
            }
            return place;
        }

        @Override
        public void read(long place, ByteBuffer bytes) {
            try {
                for (long at = place; bytes.hasRemaining(); ) {
                    int count = channel.read(bytes, at);
                    if (count < 0) {
                        throw new IOException("it was cut short");
                    }
                    at += count;
                }
            } catch (IOException failure) {
                throw failed("read", failure);
            }
        }

        @Override
        public void close() {
            try {
                channel.close();
            } catch (IOException failure) {
                throw failed("close", failure);
            }
        }

        private LogitException failed(String action, IOException failure) {
            if (failure instanceof ClosedChannelException) {
                // Interrupting any thread that uses a channel closes it for all.
                return new LogitException(LogitException.Kind.CANCELLED, "Cancelled.", failure);
            }
            return LogitException.environment(
                    "Cannot %s the temporary file in %s: %s. Free some space, or change --temp-dir or --memory."
                            .formatted(action, folder, failure.getMessage()),
                    failure);
        }
    }
}
