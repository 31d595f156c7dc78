package dev.logit.adapters.csv;

import dev.logit.text.Bytes;
import dev.logit.text.Chunk;
import java.io.ByteArrayInputStream;

/**
 * A chunk as a stream whose reads end with a line. The tokeniser then never has to piece a cell together from two reads,
 * which is so rare that the JIT leaves it out, and starts over when it happens.
 */
final class WholeLines extends ByteArrayInputStream {
    WholeLines(Chunk chunk) {
        super(chunk.bytes(), 0, chunk.length());
    }

    @Override
    public synchronized int read(byte[] into, int at, int most) {
        int end = Bytes.afterLastBreak(buf, pos, pos + Math.min(most, count - pos));
        return super.read(into, at, end > pos ? end - pos : most);
    }
}
