package dev.logit.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches in UTF-8, eight bytes at a time. A line ends with LF, CR or both. */
public final class Bytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private Bytes() {}

    public static boolean isLineBreak(byte character) {
        return character == '\n' || character == '\r';
    }

    /** The first position of an ASCII character, or {@code to}. */
    public static int find(byte[] text, int from, int to, char wanted) {
        int at = from;
        for (; at < to - 7; at += Long.BYTES) {
            long found = below(word(text, at) ^ (wanted * ONES), 1);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < to && text[at] != wanted) {
            at++;
        }
        return at;
    }

    /** Where the line after the one at {@code from} starts, or {@code to}. */
    public static int nextLine(byte[] text, int from, int to) {
        int at = from;
        while (at < to && !endsLine(text, at, to)) {
            at++;
        }
        return Math.min(at + 1, to);
    }

    /** The position after the last line break, or {@code from} if there is none. */
    public static int afterLastBreak(byte[] text, int from, int to) {
        int at = to;
        while (at > from && !isLineBreak(text[at - 1])) {
            at--;
        }
        return at;
    }

    public static int countLineEnds(byte[] text, int from, int to) {
        int count = 0;
        int at = from;
        for (; at < to - Long.BYTES; at += Long.BYTES) {
            long word = word(text, at);
            if (below(word, '\r' + 1) != 0) {
                long loneReturns = matches(word, '\r') & ~matches(word(text, at + 1), '\n');
                count += Long.bitCount(matches(word, '\n') | loneReturns);
            }
        }
        for (; at < to; at++) {
            count += endsLine(text, at, to) ? 1 : 0;
        }
        return count;
    }

    /** A position before which all is ASCII, less than 32 bytes short of the first that is not. */
    static int skipAscii(byte[] text, int from, int to) {
        int at = from;
        for (; at < to - 31; at += 32) {
            if (((word(text, at) | word(text, at + 8) | word(text, at + 16) | word(text, at + 24)) & HIGH_BITS) != 0) {
                break;
            }
        }
        return at;
    }

    private static boolean endsLine(byte[] text, int at, int to) {
        return text[at] == '\n' || (text[at] == '\r' && (at + 1 == to || text[at + 1] != '\n'));
    }

    private static long word(byte[] text, int at) {
        return (long) WORDS.get(text, at);
    }

    /** Sets the high bit of the first byte under the bound, and perhaps of later ones (Hacker's Delight, 6-1). */
    private static long below(long word, int bound) {
        return (word - bound * ONES) & ~word & HIGH_BITS;
    }

    /** Sets the high bit of exactly the bytes that are the character. */
    private static long matches(long word, char character) {
        long difference = word ^ (character * ONES);
        return ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
    }
}
