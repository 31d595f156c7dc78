package dev.logit.domain.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Reads numbers from UTF-8 without regard to locale. Plain decimals take one loop and no allocation; whatever else has
 * a digit goes to {@link FormattedNumber}. One reader serves one thread.
 */
public final class NumberReader {
    /** Every whole number of this many digits is a double. */
    static final int EXACT_DIGITS = 15;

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
        int first = from < to && text[from] == '-' ? from + 1 : from;
        if (isLongFraction(text, first, to)) {
            value = parser.parse(text, from, to - from);
            return Numeral.POINT;
        }
        return readFrom(text, from, first, to);
    }

    /** Reads a cell whose first character after any minus is known. */
    private Numeral readFrom(byte[] text, int from, int first, int to) {
        boolean negative = first > from;
        long digits = 0;
        int mark = -1;
        for (int at = first; at < to; at++) {
            int digit = text[at] - '0';
            if (digit >= 0 && digit <= 9) {
                digits = digits * 10 + digit;
            } else if (mark < 0 && (text[at] == '.' || text[at] == ',')) {
                mark = at;
            } else {
                return readOther(text, from, to, at, mark);
            }
        }
        int count = to - first - (mark < 0 ? 0 : 1);
        if (count == 0 || count > EXACT_DIGITS) {
            return readLong(text, from, to, count, mark);
        }
        // Both operands are exact, so the one division rounds correctly (Clinger 1990).
        double magnitude = digits / POWERS_OF_TEN[mark < 0 ? 0 : to - mark - 1];
        value = negative ? -magnitude : magnitude;
        if (mark < 0) {
            return count > 1 && text[first] == '0' && !negative ? Numeral.PADDED : Numeral.INTEGER;
        }
        return withOneMark(text[mark], mark - first, to - mark - 1, text[first]);
    }

    /** A lone mark may group thousands if one to three digits, not led by zero, precede it and three follow. */
    static Numeral withOneMark(int mark, int digitsBefore, int digitsAfter, int firstDigit) {
        if (digitsAfter == 3 && digitsBefore >= 1 && digitsBefore <= 3 && firstDigit != '0') {
            return mark == '.' ? Numeral.POINT_OR_THOUSANDS : Numeral.COMMA_OR_THOUSANDS;
        }
        return mark == '.' ? Numeral.POINT : Numeral.COMMA;
    }

    /** Whether the text is a point among more digits than a double holds, as programs write one in full. */
    private static boolean isLongFraction(byte[] text, int from, int to) {
        if (to - from <= EXACT_DIGITS + 1 || to - from > LONGEST_NUMBER) {
            return false;
        }
        int points = 0;
        long others = 0;
        for (int at = from; at < to; at += Long.BYTES) {
            // The last octet reaches back, and drops what has been seen.
            int start = Math.min(at, to - Long.BYTES);
            long digits = (Octets.at(text, start) ^ Octets.allOf('0')) >>> (Byte.SIZE * (at - start));
            long point = Octets.equal(digits, (char) ('.' ^ '0'));
            points += Long.bitCount(point);
            others |= Octets.above(digits, 9) ^ point;
        }
        return points == 1 && others == 0;
    }

    private Numeral readLong(byte[] text, int from, int to, int count, int mark) {
        if (count == 0 || count > LONGEST_NUMBER) {
            return Numeral.NONE;
        }
        if (mark >= 0 && text[mark] == ',') {
            return readFormatted(text, from, to);
        }
        value = parser.parse(text, from, to - from);
        return mark >= 0 ? Numeral.POINT : text[from] == '0' ? Numeral.PADDED : Numeral.LONG;
    }

    /** Programs write whole files with exponents, so these too are read without allocation. */
    private Numeral readOther(byte[] text, int from, int to, int stop, int mark) {
        boolean afterDigit = stop > from && isDigit(text[stop - 1]);
        boolean plain = afterDigit && (mark < 0 || text[mark] == '.') && to - from <= LONGEST_NUMBER;
        if (!plain || !isExponent(text, stop, to)) {
            return readFormatted(text, from, to);
        }
        value = parser.parse(text, from, to - from);
        return mark < 0 ? Numeral.NEUTRAL : Numeral.POINT;
    }

    private static boolean isExponent(byte[] text, int from, int to) {
        int first = from + 1 < to && (text[from + 1] == '-' || text[from + 1] == '+') ? from + 2 : from + 1;
        int at = first;
        while (at < to && isDigit(text[at])) {
            at++;
        }
        return (text[from] == 'e' || text[from] == 'E') && at == to && to > first && to - first <= 3;
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }

    private Numeral readFormatted(byte[] text, int from, int to) {
        if (to - from > LONGEST_NUMBER || !mayHaveDigit(text, from, to)) {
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
