package dev.logit.domain.cell;

import java.io.Serializable;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The words that have a meaning among numbers.
 *
 * @param extraGaps the user's own markers of a missing value, which hold in every column
 */
public record Words(Set<String> extraGaps) implements Serializable {
    public static final Words STANDARD = new Words(Set.of());

    /** What marks a missing number, in lower case. */
    public static final Set<String> GAP_MARKERS = Set.of("na", "n/a", "nan", "null", "none", "#n/a", "?", ".", "-");

    public static final Set<String> TRUE_WORDS = Set.of("true", "t");
    public static final Set<String> FALSE_WORDS = Set.of("false", "f");

    private static final Set<String> INFINITIES = Set.of("inf", "infinity", "\u221e");

    /** What a cell that is not a number can be. */
    public enum Meaning {
        /** Missing in any column. */
        BLANK,
        /** Missing among numbers, and a level among text: NA is also Namibia. */
        GAP_MARKER,
        TRUE,
        FALSE,
        INFINITY,
        OTHER
    }

    public Words {
        extraGaps = extraGaps.stream().map(Words::fold).collect(Collectors.toUnmodifiableSet());
    }

    public Meaning meaning(String cell) {
        String word = fold(cell);
        if (word.isEmpty() || extraGaps.contains(word) || isNumericGap(word)) {
            return Meaning.BLANK;
        }
        if (GAP_MARKERS.contains(word)) {
            return Meaning.GAP_MARKER;
        }
        if (TRUE_WORDS.contains(word) || FALSE_WORDS.contains(word)) {
            return TRUE_WORDS.contains(word) ? Meaning.TRUE : Meaning.FALSE;
        }
        boolean signed = word.charAt(0) == '-' || word.charAt(0) == '+' || word.charAt(0) == '\u2212';
        return INFINITIES.contains(signed ? word.substring(1) : word) ? Meaning.INFINITY : Meaning.OTHER;
    }

    /** Whether a cell is missing in any column, be it of numbers or of levels. */
    public boolean isBlank(String cell) {
        return meaning(cell) == Meaning.BLANK;
    }

    /** Labels are missing as numbers are, except that None and - are usual names for a negative outcome. */
    public boolean isMissingLabel(String cell) {
        return switch (meaning(cell)) {
            case BLANK -> true;
            case GAP_MARKER -> !fold(cell).equals("none") && !fold(cell).equals("-");
            default -> false;
        };
    }

    /** The values of the user's markers that are numbers, such as -999. */
    public double[] numericGaps() {
        NumberReader reader = new NumberReader(DecimalParser.JDK);
        return extraGaps.stream()
                .mapToDouble(word -> reader.read(word) == Numeral.NONE ? Double.NaN : reader.value())
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    private boolean isNumericGap(String word) {
        if (extraGaps.isEmpty()) {
            return false;
        }
        NumberReader reader = new NumberReader(DecimalParser.JDK);
        return reader.read(word) != Numeral.NONE && Arrays.binarySearch(numericGaps(), reader.value()) >= 0;
    }

    /** The text without the white space around it, no-break spaces included. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** The text trimmed, composed (NFC) and in lower case. */
    public static String fold(String text) {
        return compose(text).toLowerCase(Locale.ROOT);
    }

    /** The text trimmed and composed (NFC). */
    public static String compose(String text) {
        String trimmed = trim(text);
        for (int at = 0; at < trimmed.length(); at++) {
            // Loading the normalizer takes longer than reading a small table.
            if (trimmed.charAt(at) > 0x7f) {
                return Normalizer.normalize(trimmed, Normalizer.Form.NFC);
            }
        }
        return trimmed;
    }

    static boolean isSpace(char character) {
        return Character.isWhitespace(character) || Character.isSpaceChar(character);
    }
}
