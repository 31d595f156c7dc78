package dev.logit.domain.cell;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Locale;

/** Decides which spellings are one level: they are compared trimmed, in NFC, and numbers by value. One per thread. */
public final class LevelKeys {
    /** Orders by Unicode code point, which {@code String.compareTo} does not do beyond U+FFFF. */
    public static final Comparator<String> CODE_POINT_ORDER = LevelKeys::compareCodePoints;

    private final NumberReader numbers = new NumberReader(DecimalParser.JDK);
    private final boolean keepCase;
    private final DecimalMark mark;

    public LevelKeys(boolean keepCase, DecimalMark mark) {
        this.keepCase = keepCase;
        this.mark = mark;
    }

    /** A text that is equal for two spellings just if they are the same level. */
    public String keyOf(String spelling) {
        String text = Words.compose(spelling);
        Numeral numeral = numbers.read(text);
        if (numeral == Numeral.NONE || numeral.contradicts(mark) || Double.isInfinite(numbers.value())) {
            return keepCase ? text : text.toLowerCase(Locale.ROOT);
        }
        if (numeral == Numeral.LONG || numeral == Numeral.PADDED) {
            BigInteger digits = new BigInteger(text.replaceAll("\\D", ""));
            return (numbers.value() < 0 ? digits.negate() : digits).toString();
        }
        return spell(numeral.resolve(numbers.value(), mark));
    }

    /** The key, and the plain spelling, of a finite number: the fewest digits that give it back, on any JDK. */
    public static String spell(double number) {
        if (number == Math.rint(number) && Math.abs(number) < 1e15) {
            return Long.toString((long) number);
        }
        BigDecimal exact = new BigDecimal(number);
        for (int digits = NumberReader.EXACT_DIGITS; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (rounded.doubleValue() == number) {
                return rounded.stripTrailingZeros().toPlainString();
            }
        }
    }

    private static int compareCodePoints(String left, String right) {
        int shared = Math.min(left.length(), right.length());
        for (int at = 0; at < shared; at++) {
            if (left.charAt(at) != right.charAt(at)) {
                return Integer.compare(left.codePointAt(at), right.codePointAt(at));
            }
        }
        return Integer.compare(left.length(), right.length());
    }
}
