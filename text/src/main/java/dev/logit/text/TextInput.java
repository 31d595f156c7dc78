package dev.logit.text;

import dev.logit.application.source.Address;
import dev.logit.application.source.Split;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.ZipException;

/**
 * A file, gzip or pipe, read once from start to end. One thread at a time only fetches bytes, finds the last record end
 * and counts lines; all else is left to the splits. The cuts depend on the text alone, never on how it arrives.
 */
public final class TextInput implements Closeable {
    /** Declared by every source that reads text. */
    public static final Option ENCODING =
            new Option("encoding", "UTF-8", "The encoding of a file that has no byte-order mark");

    /** The usual number of bytes in a split. */
    public static final int SPLIT_SIZE = 1 << 20;

    /** The most bytes that one record may have. */
    public static final int LONGEST_RECORD = 64 << 20;

    /** Splits grow from this, so that the JIT has seen one end before it compiles a parser, and need not start over. */
    private static final int FIRST_SPLIT_SIZE = 1 << 16;

    // The JDK copies each read through a native buffer, which at this size stays in the cache.
    private static final int READ_SIZE = 1 << 16;

    private final String name;
    private final Decoding decoding;
    private final int splitSize;
    private final Queue<byte[]> spareBuffers = new ConcurrentLinkedQueue<>();
    private byte[] buffer = new byte[0];
    private int nextSize;
    private int filled;
    private long line = 1;
    private boolean exhausted;

    private TextInput(String name, Decoding decoding, int splitSize) {
        this.name = name;
        this.decoding = decoding;
        this.splitSize = splitSize;
        this.nextSize = Math.min(splitSize, FIRST_SPLIT_SIZE);
    }

    /** Opens a path, or standard input for {@code -}. */
    public static TextInput open(Address address, int splitSize) throws IOException {
        Charset charset = Decoding.charsetNamed(address.settings().required(ENCODING));
        String name = Origin.name(address.location());
        InputStream raw = Origin.open(address.location());
        try {
            return new TextInput(name, Decoding.of(Gzip.inflateIfPacked(raw), charset, name), splitSize);
        } catch (IOException failure) {
            raw.close();
            throw unreadable(name, failure);
        } catch (RuntimeException failure) {
            raw.close();
            throw failure;
        }
    }

    public String name() {
        return name;
    }

    /** The whole lines among the next bytes, which stay unread. Valid until the next call of any method. */
    public Chunk peek(int size) {
        Chunk head = new Chunk(fill(size), wholeRecords(size, RecordEnds.EVERY_LINE), line);
        decoding.verify(head, name);
        return head;
    }

    /** Whether the text is known to end within this many bytes. */
    public boolean endsWithin(int size) {
        return exhausted && filled < size;
    }

    /** Drops what precedes a line. It must have been peeked at. */
    public void skipTo(long wantedLine) {
        int at = Bytes.skipLines(buffer, 0, filled, wantedLine - line);
        line = Math.max(line, wantedLine);
        filled -= at;
        System.arraycopy(buffer, at, buffer, 0, filled);
    }

    /** The rest of the text, as splits whose rows are located by line. */
    public Iterator<Split> splits(RecordEnds ends, Chunk.Parser parser) {
        String place = name + " line";
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                fill(1);
                return filled > 0;
            }

            @Override
            public Split next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                Chunk chunk = cut(ends);
                return rows -> {
                    decoding.verify(chunk, name);
                    rows.place(place);
                    parser.parse(chunk, rows);
                    if (chunk.bytes().length == splitSize) {
                        spareBuffers.add(chunk.bytes());
                    }
                };
            }
        };
    }

    /** The refusal of the record that comes next. */
    public LogitException recordTooLong() {
        return LogitException.data(("%s line %s: the row that starts here is longer than 64 MiB, and a cell may have "
                        + "16 MiB at most. Look for a quote that is never closed, or for missing line breaks.")
                .formatted(name, line));
    }

    @Override
    public void close() throws IOException {
        spareBuffers.clear();
        decoding.utf8().close();
    }

    private Chunk cut(RecordEnds ends) {
        int length = 0;
        int usual = nextSize;
        nextSize = Math.min(splitSize, usual + usual / 4);
        for (int size = usual; length == 0; size = size < splitSize ? splitSize : 2 * size) {
            if (size > LONGEST_RECORD) {
                throw recordTooLong();
            }
            fill(size);
            length = wholeRecords(size, ends);
        }
        Chunk chunk = new Chunk(buffer, length, line);
        line += Bytes.countLineEnds(buffer, 0, length);
        filled -= length;
        byte[] spare = filled <= splitSize ? spareBuffers.poll() : null;
        buffer = spare != null ? spare : new byte[exhausted ? filled : Math.max(filled, splitSize)];
        System.arraycopy(chunk.bytes(), length, buffer, 0, filled);
        return chunk;
    }

    private int wholeRecords(int size, RecordEnds ends) {
        if (endsWithin(size)) {
            return filled;
        }
        // A last CR may be the first half of a line break.
        int limit = buffer[size - 1] == '\r' ? size - 1 : size;
        return ends.last(buffer, Bytes.afterLastBreak(buffer, 0, limit));
    }

    private byte[] fill(int size) {
        try {
            while (filled < size && !exhausted) {
                if (filled == buffer.length) {
                    buffer = Arrays.copyOf(buffer, Math.min(size, Math.max(READ_SIZE, 8 * filled)));
                }
                int room = Math.min(size, buffer.length) - filled;
                int count = decoding.utf8().read(buffer, filled, Math.min(room, READ_SIZE));
                exhausted = count < 0;
                filled += Math.max(count, 0);
            }
            return buffer;
        } catch (IOException failure) {
            throw unreadable(name + " line " + (line + Bytes.countLineEnds(buffer, 0, filled)), failure);
        }
    }

    private static LogitException unreadable(String where, IOException failure) {
        if (failure instanceof EOFException || failure instanceof ZipException) {
            String fault = failure instanceof EOFException ? "truncated" : "damaged";
            return new LogitException(
                    LogitException.Kind.DATA,
                    "%s: the gzip data is %s. Copy or compress the file again.".formatted(where, fault),
                    failure);
        }
        return LogitException.environment(where + " cannot be read: " + failure.getMessage(), failure);
    }
}
