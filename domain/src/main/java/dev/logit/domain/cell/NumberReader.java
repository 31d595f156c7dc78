package dev.logit.domain.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers from UTF-8 without regard to locale. Plain decimals take no loop and no allocation; whatever else has
 * a digit goes to {@link FormattedNumber}. One reader serves one thread.
 */
public final class NumberReader {
    /** Every whole number of this many digits is a double. */
    static final int EXACT_DIGITS = 15;

    /** A cell is read in whole words, which may reach this far past its start. */
    private static final int READ_AHEAD = 16;

    private static final int LONGEST_NUMBER = 400;
    // In UTF-8, the first byte of each full-width digit.
    private static final byte FULL_WIDTH_LEAD = (byte) 0xef;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final DecimalParser parser;
    private @Nullable FormattedNumber formatted;
    private double value;

    public NumberReader(DecimalParser parser) {
        this.parser = parser;
    }

    /** The number last read. An ambiguous one is read as a fraction: see {@link Numeral#resolve}. */
    public double value() {
        return value;
    }

    public Numeral read(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return read(bytes, 0, bytes.length);
    }

    public Numeral read(byte[] text, int from, int to) {
        if (from + READ_AHEAD > text.length) {
            return read(Arrays.copyOfRange(text, from, Math.max(to, from + READ_AHEAD)), 0, to - from);
        }
        // Worked out without a branch, since signs are as unpredictable as coins.
        int minus = (((text[from] & 0xff) ^ '-') - 1) >>> 31;
        int first = from + minus;
        int length = to - first;
        if (length < 1 || length > EXACT_DIGITS) {
            return readOther(text, from, to);
        }
        int headLength = Math.max(0, length - Long.BYTES);
        long tail = DigitWords.load(text, first + headLength, length - headLength);
        long tailMark = DigitWords.others(tail);
        int marks = Long.bitCount(tailMark);
        int decimals = marks == 0 ? 0 : DigitWords.after(tailMark);
        long digits = DigitWords.value(tail, tailMark);
        if (headLength > 0) {
            long head = DigitWords.load(text, first, headLength);
            long headMark = DigitWords.others(head);
            digits += DigitWords.value(head, headMark) * (marks == 0 ? 100_000_000 : 10_000_000);
            decimals = headMark == 0 ? decimals : DigitWords.after(headMark) + Long.BYTES;
            marks += Long.bitCount(headMark);
        }
        // Both operands are exact, so the one division rounds correctly (Clinger 1990).
        value = (double) digits * (1 - 2 * minus) / POWERS_OF_TEN[decimals];
        if (marks == 0) {
            return text[first] == '0' && length > 1 && minus == 0 ? Numeral.PADDED : Numeral.INTEGER;
        }
        byte mark = text[to - decimals - 1];
        if (marks > 1 || length == 1 || !isMark(mark)) {
            return readOther(text, from, to);
        }
        return withOneMark(mark, length - decimals - 1, decimals, text[first]);
    }

    /** A lone mark may group thousands if one to three digits, not led by zero, precede it and three follow. */
    static Numeral withOneMark(int mark, int digitsBefore, int digitsAfter, int firstDigit) {
        if (digitsAfter == 3 && digitsBefore >= 1 && digitsBefore <= 3 && firstDigit != '0') {
            return mark == '.' ? Numeral.POINT_OR_THOUSANDS : Numeral.COMMA_OR_THOUSANDS;
        }
        return mark == '.' ? Numeral.POINT : Numeral.COMMA;
    }

    /** Programs write whole files with 17 digits or with exponents, so these too are read without allocation. */
    private Numeral readOther(byte[] text, int from, int to) {
        if (to == from || to - from > LONGEST_NUMBER) {
            return Numeral.NONE;
        }
        int first = text[from] == '-' ? from + 1 : from;
        int point = endOfDigits(text, first, to);
        boolean fraction = point < to && text[point] == '.';
        int end = fraction ? endOfDigits(text, point + 1, to) : point;
        if (point == first || (end < to && !isExponent(text, end, to))) {
            return readFormatted(text, from, to);
        }
        value = parser.parse(text, from, to - from);
        if (fraction || end < to) {
            return fraction ? Numeral.POINT : Numeral.NEUTRAL;
        }
        return text[from] == '0' ? Numeral.PADDED : Numeral.LONG;
    }

    private static int endOfDigits(byte[] text, int from, int to) {
        int at = from;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean isMark(byte character) {
        return character == '.' || character == ',';
    }

    private static boolean isExponent(byte[] text, int from, int to) {
        int first = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
        return (text[from] == 'e' || text[from] == 'E')
                && endOfDigits(text, first, to) == to
                && to > first
                && to - first <= 3;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private Numeral readFormatted(byte[] text, int from, int to) {
        if (!mayHaveDigit(text, from, to)) {
            return Numeral.NONE;
        }
        if (formatted == null) {
            formatted = new FormattedNumber(parser, LONGEST_NUMBER);
        }
        Numeral numeral = formatted.read(text, from, to);
        value = formatted.value();
        return numeral;
    }

    private static boolean mayHaveDigit(byte[] text, int from, int to) {
        for (int at = to - 1; at >= from; at--) {
            if (isDigit(text[at]) || text[at] == FULL_WIDTH_LEAD) {
                return true;
            }
        }
        return false;
    }
}
