package dev.logit.domain.cell;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Reads up to eight characters of a plain decimal at once, from one little-endian word. A loop over them would end, and
 * meet the decimal mark, at places that the processor cannot predict.
 */
final class DigitWords {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    private DigitWords() {}

    /** The values of one to eight digits, in the last bytes of a word. Eight bytes must be readable. */
    static long load(byte[] text, int from, int length) {
        return ((long) LONGS.get(text, from) ^ ('0' * EACH_BYTE)) << (Long.SIZE - Byte.SIZE * length);
    }

    /** The lowest bit of each byte that is no digit. A byte after one that is not ASCII may be marked too. */
    static long others(long word) {
        return (((word + (0x7f - 9) * EACH_BYTE) | word) >>> 7) & EACH_BYTE;
    }

    /** How many characters follow the first that is marked. */
    static int after(long others) {
        return Long.BYTES - 1 - Long.numberOfTrailingZeros(others) / Byte.SIZE;
    }

    /** The number that the digits spell, passing over at most one marked character. */
    static long value(long word, long other) {
        long digits = other == 0 ? word : ((word & (other - 1)) << Byte.SIZE) | (word & -(other << Byte.SIZE));
        // Neighbours are joined into pairs, fours and eights, by one multiplication each.
        long pairs = ((digits * (10 << 8 | 1)) >>> 8) & 0x00ff00ff00ff00ffL;
        long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000ffff0000ffffL;
        return (fours * (10_000L << 32 | 1)) >>> 32;
    }
}
