package dev.logit.text;

import dev.logit.domain.cell.Octets;

/** Searches in UTF-8, eight bytes at a time. A line ends with LF, CR or both. */
public final class Bytes {

    private Bytes() {}

    public static boolean isLineBreak(byte character) {
        return character == '\n' || character == '\r';
    }

    /** The first position of an ASCII character, or {@code to}. */
    public static int find(byte[] text, int from, int to, char wanted) {
        int at = from;
        for (; at < to - 7; at += Long.BYTES) {
            long found = Octets.below(Octets.at(text, at) ^ Octets.allOf(wanted), 1);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < to && text[at] != wanted) {
            at++;
        }
        return at;
    }

    /** Whether one of two ASCII characters is among the first bytes. */
    public static boolean holdsEither(byte[] text, int length, char one, char other) {
        int at = 0;
        for (; at < length - 7; at += Long.BYTES) {
            long word = Octets.at(text, at);
            if ((Octets.below(word ^ Octets.allOf(one), 1) | Octets.below(word ^ Octets.allOf(other), 1)) != 0) {
                return true;
            }
        }
        return find(text, at, length, one) < length || find(text, at, length, other) < length;
    }

    /** Where the line after the one at {@code from} starts, or {@code to}. */
    public static int nextLine(byte[] text, int from, int to) {
        int at = from;
        while (at < to && !endsLine(text, at, to)) {
            at++;
        }
        return Math.min(at + 1, to);
    }

    /** Where the line starts that comes some lines after the one at {@code from}, or {@code to}. */
    public static int skipLines(byte[] text, int from, int to, long lines) {
        int at = from;
        for (long skipped = 0; skipped < lines; skipped++) {
            at = nextLine(text, at, to);
        }
        return at;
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
            long word = Octets.at(text, at);
            if (Octets.below(word, '\r' + 1) != 0) {
                long loneReturns = Octets.equal(word, '\r') & ~Octets.equal(Octets.at(text, at + 1), '\n');
                count += Long.bitCount(Octets.equal(word, '\n') | loneReturns);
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
            if (((Octets.at(text, at) | Octets.at(text, at + 8) | Octets.at(text, at + 16) | Octets.at(text, at + 24))
                            & Octets.HIGH_BITS)
                    != 0) {
                break;
            }
        }
        return at;
    }

    private static boolean endsLine(byte[] text, int at, int to) {
        return text[at] == '\n' || (text[at] == '\r' && (at + 1 == to || text[at + 1] != '\n'));
    }
}
