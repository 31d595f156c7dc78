package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes UTF-8 on as {@link Printable#lines}, in whole lines so that no character is cut in two. */
final class PrintableStream extends OutputStream {
    private final OutputStream target;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();

    PrintableStream(OutputStream target) {
        this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        int whole = length;
        while (whole > 0 && bytes[offset + whole - 1] != '\n') {
            whole--;
        }
        if (whole > 0) {
            pending.write(bytes, offset, whole);
            flush();
        }
        pending.write(bytes, offset + whole, length - whole);
    }

    @Override
    public void flush() throws IOException {
        target.write(Printable.lines(pending.toString(UTF_8)).getBytes(UTF_8));
        pending.reset();
        target.flush();
    }
}
