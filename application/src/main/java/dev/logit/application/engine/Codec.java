package dev.logit.application.engine;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Turns blocks into bytes and back. The bytes last for one job. */
public interface Codec<B> {
    /** At least as many bytes as {@link #write} takes, and about as many as the block takes in the heap. */
    int size(B block);

    void write(B block, ByteBuffer bytes);

    B read(ByteBuffer bytes);

    static void putDoubles(ByteBuffer bytes, double @Nullable [] values) {
        bytes.putInt(values == null ? -1 : values.length);
        if (values != null) {
            bytes.asDoubleBuffer().put(values);
            bytes.position(bytes.position() + values.length * Double.BYTES);
        }
    }

    static double @Nullable [] getDoubles(ByteBuffer bytes) {
        int length = bytes.getInt();
        if (length < 0) {
            return null;
        }
        double[] values = new double[length];
        bytes.asDoubleBuffer().get(values);
        bytes.position(bytes.position() + length * Double.BYTES);
        return values;
    }
}
