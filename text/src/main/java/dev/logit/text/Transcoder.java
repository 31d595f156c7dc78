package dev.logit.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;

/**
 * Text of another encoding, as UTF-8. What does not decode becomes a byte that UTF-8 never has, so that it is reported
 * as bad UTF-8 is: later, where its line is known.
 */
final class Transcoder extends InputStream {
    private static final int CHARACTERS = 1 << 13;
    private static final char LONE_SURROGATE = 0xdc00;
    private static final byte NEVER_UTF_8 = (byte) 0xff;

    private final Reader reader;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final CharBuffer decoded = CharBuffer.allocate(CHARACTERS);
    private final ByteBuffer encoded = ByteBuffer.allocate(3 * CHARACTERS).flip();

    Transcoder(InputStream input, Charset charset) {
        this.reader = new InputStreamReader(
                input,
                charset.newDecoder()
                        .replaceWith(String.valueOf(LONE_SURROGATE))
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE));
    }

    @Override
    public int read() throws IOException {
        return refill() ? Byte.toUnsignedInt(encoded.get()) : -1;
    }

    @Override
    public int read(byte[] target, int from, int length) throws IOException {
        if (!refill()) {
            return -1;
        }
        int count = Math.min(length, encoded.remaining());
        encoded.get(target, from, count);
        return count;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private boolean refill() throws IOException {
        while (!encoded.hasRemaining()) {
            if (reader.read(decoded) < 0) {
                return false;
            }
            decoded.flip();
            encoded.clear();
            while (encoder.encode(decoded, encoded, false).isError()) {
                decoded.get();
                encoded.put(NEVER_UTF_8);
            }
            decoded.compact();
            encoded.flip();
        }
        return true;
    }
}
