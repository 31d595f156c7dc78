package dev.logit.application.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.application.source.Batch;
import dev.logit.domain.math.Scramble;
import java.io.Serializable;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Numbers the distinct texts of a column from 0, without making a String for a cell. */
final class Spellings implements Serializable {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    /** The spellings of the integers that labels are, with room to read a word at each. */
    private static final byte[] DIGITS = "0123456789        ".getBytes(UTF_8);

    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

    /** Small, since each of up to 100,000 columns has one, and those of numbers stay empty. */
    static final int FIRST_CAPACITY = 2;

    /** Open addressing; each slot is a code plus 1, or 0 if it is free. */
    private int[] slots = new int[2 * FIRST_CAPACITY];

    private long[] fingerprints = new long[FIRST_CAPACITY];
    private byte[][] texts = new byte[FIRST_CAPACITY][];
    private int size;

    int size() {
        return size;
    }

    String text(int code) {
        return new String(texts[code], UTF_8);
    }

    /** The code of any cell. A new text gets the next one. */
    int intern(Batch batch, int row, int column) {
        Batch.Kind kind = batch.kind(row, column);
        if (kind == Batch.Kind.TEXT) {
            return intern(batch.bytes(), batch.start(row, column), batch.end(row, column));
        }
        long integer = kind == Batch.Kind.INTEGER ? batch.integer(row, column) : -1;
        return integer >= 0 && integer <= 9
                ? intern(DIGITS, (int) integer, (int) integer + 1)
                : intern(batch.text(row, column));
    }

    int intern(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        return intern(Arrays.copyOf(utf8, utf8.length + Long.BYTES), 0, utf8.length);
    }

    private int intern(byte[] bytes, int from, int to) {
        long fingerprint = fingerprint(bytes, from, to);
        int slot = home(fingerprint);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int code = slots[slot] - 1;
            if (fingerprints[code] == fingerprint
                    && (fingerprint >= 0 || Arrays.equals(texts[code], 0, texts[code].length, bytes, from, to))) {
                return code;
            }
        }
        fingerprints[size] = fingerprint;
        texts[size] = Arrays.copyOfRange(bytes, from, to);
        slots[slot] = ++size;
        if (size == texts.length) {
            grow();
        }
        return size - 1;
    }

    /** A text of under 8 bytes is its own fingerprint, with its length; a longer one gets a negative hash. */
    private static long fingerprint(byte[] bytes, int from, int to) {
        int length = to - from;
        if (length < Long.BYTES) {
            return ((long) LONGS.get(bytes, from) & ((1L << (8 * length)) - 1)) | (long) length << 56;
        }
        long hash = length;
        for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
            hash = Long.rotateLeft((hash ^ (long) LONGS.get(bytes, at)) * MULTIPLIER, 29);
        }
        return Scramble.mix(hash, (long) LONGS.get(bytes, to - Long.BYTES)) | Long.MIN_VALUE;
    }

    private int home(long fingerprint) {
        return (int)
                (((fingerprint ^ (fingerprint >>> 31)) * MULTIPLIER) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private void grow() {
        fingerprints = Arrays.copyOf(fingerprints, 2 * size);
        texts = Arrays.copyOf(texts, 2 * size);
        slots = new int[4 * size];
        for (int code = 0; code < size; code++) {
            int slot = home(fingerprints[code]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = code + 1;
        }
    }
}
