package dev.logit.application.intake;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;

/** How a short decimal is written, as bits: all that is needed beside its digits to give its value and its numeral. */
@SuppressWarnings("EnumOrdinal") // Numerals are kept as bytes, which never leave this package.
final class DecimalShape {
    /** The most characters of a short decimal. A double holds that many digits. */
    static final int LONGEST = 15;

    // The lowest bit of each field. Bit 0 is for a minus.
    static final int LEADING_ZERO = 1;

    /** Four bits, for the number of characters less one. */
    static final int LENGTH = 2;

    /** Four bits, for the number of characters before the point. */
    static final int PLACE = 6;

    /** A second point carries into the next bit. */
    static final int POINT = 10;

    /** This bit and all higher ones mark a cell of another form. */
    static final int MISFIT = 11;

    private static final double[] DIVISORS = new double[(1 << MISFIT) + 1];
    private static final byte[] NUMERALS = new byte[DIVISORS.length];

    static {
        NumberReader reader = new NumberReader(DecimalParser.JDK);
        for (int length = 1; length <= LONGEST; length++) {
            for (int place = 0; place <= length; place++) {
                for (int lead = 0; lead < 1 << LENGTH; lead++) {
                    learn(reader, lead, length, place);
                }
            }
        }
    }

    private DecimalShape() {}

    /**
     * The value of a cell.
     *
     * @param digits what it spells without its point, with 0 for a minus, and filled up with zeros to 15 digits; to 14 if
     *     the point is among the first eight characters
     */
    static double value(long shape, long digits) {
        // Unlike a cast, this does not wait for the last result in the same register.
        double exact = Double.longBitsToDouble(Double.doubleToRawLongBits(0x1p52) | digits) - 0x1p52;
        // Both operands are exact, so the one division rounds correctly (Clinger 1990).
        return exact / DIVISORS[index(shape)];
    }

    /** The ordinal of the {@link Numeral}, which is that of NONE for a misfit. */
    static byte numeral(long shape) {
        return NUMERALS[index(shape)];
    }

    private static int index(long shape) {
        return Math.min((int) shape, 1 << MISFIT);
    }

    /** Asks the general reader about one cell of a shape. A point whose place is the length is none. */
    private static void learn(NumberReader reader, int lead, int length, int place) {
        int minus = lead & 1;
        byte[] text = "-1111111111111111".getBytes(US_ASCII);
        text[1] -= (byte) (lead >>> LEADING_ZERO);
        text[1 - minus + place] = '.';
        boolean point = place < length;
        int shape = (point ? 1 << POINT | place << PLACE : 0) | (length - 1) << LENGTH | lead;
        int digits = point && place < Long.BYTES ? LONGEST - 1 : LONGEST;
        NUMERALS[shape] =
                (byte) reader.read(text, 1 - minus, 1 - minus + length).ordinal();
        DIVISORS[shape] = (1 - 2 * minus) * Math.pow(10, digits - place);
    }
}
