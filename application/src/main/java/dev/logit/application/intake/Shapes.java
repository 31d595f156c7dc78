package dev.logit.application.intake;

import dev.logit.domain.cell.Numeral;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a column's distinct spellings look like. None of it depends on the order in which they come. */
public final class Shapes implements Serializable {
    /** Up to this many spellings are stray words, rather than what the column is made of. */
    private static final int FEW = 5;

    private static final Pattern MEASURE = Pattern.compile("[-+]?\\d[\\d.,]*\\h?([\\p{L}°][\\p{L}\\d/²³]{0,11})");
    private static final String NO_UNIT = "";

    private final Set<String> words = new HashSet<>();
    private final Set<String> nonDates = new HashSet<>();
    private final Set<String> dates = new HashSet<>();
    private final Set<String> units = new HashSet<>();
    private boolean allWhole = true;
    private boolean allDigits = true;
    private boolean padded;
    private int narrowest = Integer.MAX_VALUE;
    private int widest;

    void addWord(String word) {
        // 250- may be a ledger's -250. All such count as one spelling, so that they are refused among numbers
        // rather than turning the column into text.
        addUpTo(words, isDigitsThenMinus(word) ? "0-" : word, FEW + 1);
        if (units.isEmpty() || unit() != null) {
            Matcher measure = MEASURE.matcher(word);
            units.add(measure.matches() ? measure.group(1) : NO_UNIT);
        }
        if (nonDates.size() <= FEW) {
            if (Dates.isDateOrTime(word)) {
                addUpTo(dates, word, 2 * FEW + 1);
            } else {
                nonDates.add(word);
            }
        }
    }

    public void addNumber(String spelling, Numeral numeral, double value) {
        allWhole &= value == Math.rint(value);
        allDigits &= value >= 0 && (numeral == Numeral.INTEGER || numeral == Numeral.PADDED || numeral == Numeral.LONG);
        padded |= numeral == Numeral.PADDED;
        narrowest = Math.min(narrowest, spelling.length());
        widest = Math.max(widest, spelling.length());
    }

    void merge(Shapes other) {
        other.words.forEach(word -> addUpTo(words, word, FEW + 1));
        other.nonDates.forEach(word -> addUpTo(nonDates, word, FEW + 1));
        other.dates.forEach(word -> addUpTo(dates, word, 2 * FEW + 1));
        other.units.forEach(unit -> addUpTo(units, unit, 2));
        allWhole &= other.allWhole;
        allDigits &= other.allDigits;
        padded |= other.padded;
        narrowest = Math.min(narrowest, other.narrowest);
        widest = Math.max(widest, other.widest);
    }

    public boolean hasFewWords() {
        return words.size() <= FEW;
    }

    /** Whether the words are dates, but for a few such as "unknown". */
    public boolean areDates() {
        return nonDates.size() <= FEW && dates.size() > 2 * nonDates.size();
    }

    /** What follows the number, if every word is a number with the same unit, such as 12 kg. */
    public @Nullable String unit() {
        return units.size() == 1 && !units.contains(NO_UNIT) ? units.iterator().next() : null;
    }

    public boolean areWholeNumbers() {
        return allWhole;
    }

    /** Whether the numbers are integers of one width, some with leading zeros. */
    public boolean areCodes() {
        return allDigits && padded && narrowest == widest;
    }

    private static boolean isDigitsThenMinus(String word) {
        return word.endsWith("-") && Character.isDigit(word.charAt(0)) && word.indexOf('-') == word.length() - 1;
    }

    private static void addUpTo(Set<String> set, String word, int most) {
        if (set.size() < most) {
            set.add(word);
        }
    }
}
