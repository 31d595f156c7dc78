package dev.logit.domain.cell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/**
 * Reads a number as spreadsheets and people write it: with spaces, a currency sign, a percent sign, grouped digits, an
 * exponent, and a minus that is typographic, trailing, or a pair of parentheses.
 */
final class FormattedNumber {
    private static final char MINUS_SIGN = '\u2212';
    private static final char EN_DASH = '\u2013';
    private static final char TYPOGRAPHIC_APOSTROPHE = '\u2019';
    private static final int FULL_WIDTH_OFFSET = 0xfee0;
    private static final Set<String> CURRENCY_WORDS =
            Set.of(("AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF INR JPY MXN NOK NZD PLN SEK SGD USD ZAR "
                            + "A$ AU$ C$ CA$ HK$ MX$ NZ$ R$ S$ US$ Fr. kr kr. K\u010d Rs Rs. z\u0142 \u5143 \u5186")
                    .split(" "));

    private final DecimalParser parser;
    private final byte[] plain;
    private String text = "";
    private int start;
    private int end;
    private boolean negative;
    private boolean signed;
    private boolean percent;
    private boolean currency;
    private double value;

    FormattedNumber(DecimalParser parser, int longest) {
        this.parser = parser;
        this.plain = new byte[longest + 16];
    }

    double value() {
        return value;
    }

    Numeral read(byte[] bytes, int from, int to) {
        text = narrow(new String(bytes, from, to - from, UTF_8));
        start = 0;
        end = text.length();
        negative = false;
        signed = false;
        percent = false;
        currency = false;
        while (start < end && (dropLeading() || dropCurrencyWord() || dropTrailing())) {
            // Each call takes one ornament off.
        }
        int exponentAt = exponentAt();
        int mark = decimalMarkAt(exponentAt);
        Numeral numeral = classify(mark, exponentAt);
        if (numeral != Numeral.NONE) {
            value = parse(mark, exponentAt);
        }
        return numeral;
    }

    private boolean dropLeading() {
        char first = text.charAt(start);
        if (!signed && first == '(' && end - start > 2 && text.charAt(end - 1) == ')') {
            end--;
            takeSign('-');
        } else if (!(Words.isSpace(first) || takeSign(first) || takeUnit(first))) {
            return false;
        }
        start++;
        return true;
    }

    private boolean dropTrailing() {
        char last = text.charAt(end - 1);
        // "3+" and "3-" are levels; ledgers put the minus after amounts, which have a fraction.
        boolean ledgerMinus = last == '-' && endsWithFraction(end - 1);
        if (Words.isSpace(last) || (ledgerMinus && takeSign(last)) || takeUnit(last)) {
            end--;
            return true;
        }
        return false;
    }

    private boolean endsWithFraction(int limit) {
        int at = limit - 1;
        while (at > start && isDigit(text.charAt(at))) {
            at--;
        }
        return at > start && at < limit - 1 && isMark(text.charAt(at));
    }

    /** Letters need a space before the digits, since CAD001 is more likely a code than an amount. */
    private boolean dropCurrencyWord() {
        if (percent || currency || (isDigit(text.charAt(start)) && isDigit(text.charAt(end - 1)))) {
            return false;
        }
        int first = start;
        while (first < end && isInWord(text.charAt(first))) {
            first++;
        }
        int last = end;
        while (last > first && isInWord(text.charAt(last - 1))) {
            last--;
        }
        if (first > start && first < end && isCurrency(start, first, text.charAt(first))) {
            start = first;
            currency = true;
        } else if (last < end && last > first && isCurrency(last, end, text.charAt(last - 1))) {
            end = last;
            currency = true;
        }
        return currency;
    }

    private boolean isCurrency(int from, int to, char neighbour) {
        char last = text.charAt(to - 1);
        boolean apart = Words.isSpace(neighbour) || last == '$' || last > 0x7f;
        return apart && CURRENCY_WORDS.contains(text.substring(from, to));
    }

    private boolean takeSign(char sign) {
        if (signed || !(sign == '+' || sign == '-' || sign == MINUS_SIGN || sign == EN_DASH)) {
            return false;
        }
        signed = true;
        negative = sign != '+';
        return true;
    }

    private boolean takeUnit(char unit) {
        if (percent || currency) {
            return false;
        }
        percent = unit == '%';
        currency = Character.getType(unit) == Character.CURRENCY_SYMBOL;
        return percent || currency;
    }

    /** Where a well-formed exponent begins, or the end. */
    private int exponentAt() {
        int at = end;
        while (at > start && end - at < 3 && isDigit(text.charAt(at - 1))) {
            at--;
        }
        if (at == end) {
            return end;
        }
        if (at > start && (text.charAt(at - 1) == '-' || text.charAt(at - 1) == '+')) {
            at--;
        }
        return at > start && Character.toLowerCase(text.charAt(at - 1)) == 'e' ? at - 1 : end;
    }

    /** The last point or comma if its character stands only once, or else the limit. */
    private int decimalMarkAt(int limit) {
        int at = limit - 1;
        while (at >= start && isDigit(text.charAt(at))) {
            at--;
        }
        return at >= start && isMark(text.charAt(at)) && text.indexOf(text.charAt(at), start) == at ? at : limit;
    }

    private Numeral classify(int mark, int limit) {
        int separator = start;
        while (separator < mark && isDigit(text.charAt(separator))) {
            separator++;
        }
        if (separator < mark) {
            return classifyGrouped(separator, mark, limit);
        }
        if (limit - start == (mark < limit ? 1 : 0)) {
            return Numeral.NONE;
        }
        if (mark < limit) {
            int digitsAfter = limit < end ? 0 : limit - mark - 1;
            return NumberReader.withOneMark(text.charAt(mark), mark - start, digitsAfter, text.charAt(start));
        }
        if (percent || currency || limit < end) {
            return Numeral.NEUTRAL;
        }
        if (!signed && end - start > 1 && text.charAt(start) == '0') {
            return Numeral.PADDED;
        }
        return end - start > NumberReader.EXACT_DIGITS ? Numeral.LONG : Numeral.INTEGER;
    }

    /** Groups are of three digits or, as in India's 12,34,567, of two before a last one of three. */
    private Numeral classifyGrouped(int first, int mark, int limit) {
        char separator = text.charAt(first);
        boolean known = isMark(separator)
                || Words.isSpace(separator)
                || separator == '\''
                || separator == TYPOGRAPHIC_APOSTROPHE;
        boolean leads = first > start && first - start <= 3 && text.charAt(start) != '0';
        boolean grouped = hasGroups(first, mark, 3) || (separator == ',' && hasGroups(first, mark, 2));
        if (!known || !leads || !grouped) {
            return Numeral.NONE;
        }
        if (mark < limit) {
            return text.charAt(mark) == '.' ? Numeral.POINT : Numeral.COMMA;
        }
        return separator == ',' ? Numeral.POINT : separator == '.' ? Numeral.COMMA : Numeral.NEUTRAL;
    }

    private boolean hasGroups(int first, int limit, int size) {
        int last = limit - 4;
        if (last < first || (last - first) % (size + 1) != 0) {
            return false;
        }
        for (int at = first; at < limit; at++) {
            boolean separates = at <= last && (at - first) % (size + 1) == 0;
            if (separates ? text.charAt(at) != text.charAt(first) : !isDigit(text.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    /** A percent sign moves the exponent, so that 12.3% is the very double that 0.123 is. */
    private double parse(int mark, int exponentAt) {
        int length = 0;
        for (int at = start; at < exponentAt; at++) {
            if (at == mark || isDigit(text.charAt(at))) {
                plain[length++] = (byte) (at == mark ? '.' : text.charAt(at));
            }
        }
        int exponent = (exponentAt < end ? Integer.parseInt(text, exponentAt + 1, end, 10) : 0) - (percent ? 2 : 0);
        plain[length++] = 'e';
        plain[length++] = (byte) (exponent < 0 ? '-' : '+');
        for (int place = 1000; place > 0; place /= 10) {
            plain[length++] = (byte) ('0' + Math.abs(exponent) / place % 10);
        }
        double magnitude = parser.parse(plain, 0, length);
        return negative ? -magnitude : magnitude;
    }

    /** East Asian keyboards type a full-width twin of each ASCII character. */
    private static String narrow(String typed) {
        String narrowed = typed;
        for (int at = 0; at < typed.length(); at++) {
            char character = typed.charAt(at);
            if (character >= FULL_WIDTH_OFFSET + '!' && character <= FULL_WIDTH_OFFSET + '~') {
                narrowed = narrowed.replace(character, (char) (character - FULL_WIDTH_OFFSET));
            }
        }
        return narrowed;
    }

    private static boolean isInWord(char character) {
        return Character.isLetter(character) || character == '$' || character == '.';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isMark(char character) {
        return character == '.' || character == ',';
    }
}
