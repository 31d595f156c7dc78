package dev.logit.application.encoding;

import dev.logit.application.intake.ColumnProfile;
import dev.logit.application.intake.IdNames;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.Shapes;
import dev.logit.application.intake.Sighting;
import dev.logit.application.intake.Sort;
import dev.logit.application.intake.Vocabulary;
import dev.logit.application.source.DecimalHint;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.math.Scramble;
import dev.logit.domain.model.LeftOut;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Decides from its profile over all rows whether a column is numbers, a category, or of no use. */
final class ColumnRules {
    private static final int MOST_NUMBERS_AMONG_WORDS = 10;
    private static final int FEWEST_IDENTIFIER_LEVELS = 20;

    private final ColumnProfile profile;
    private final int index;
    private final Dataset<RawBlock> blocks;
    private final Vocabulary vocabulary;
    private final DecimalMark levelMark;

    /** What a column is. */
    sealed interface Verdict {}

    record Numbers() implements Verdict {}

    record Category(Levels levels) implements Verdict {}

    record Unused(LeftOut.Reason reason) implements Verdict {}

    ColumnRules(Profile table, int index, Dataset<RawBlock> blocks) {
        this.profile = table.columns().get(index);
        this.index = index;
        this.blocks = blocks;
        this.vocabulary = profile.vocabulary();
        DecimalHint hint = table.plan().decimalHint();
        boolean shown =
                profile.marks().shows(DecimalMark.COMMA) && !profile.marks().shows(DecimalMark.POINT);
        boolean open = hint == DecimalHint.UNKNOWN || hint == DecimalHint.POINT_IF_PLAIN;
        this.levelMark = hint == DecimalHint.STATED_COMMA || (open && shown) ? DecimalMark.COMMA : DecimalMark.POINT;
    }

    Verdict decide() {
        IntakePlan.Read read = profile.read();
        if (!read.categorical() && isNumeric()) {
            requireFinite();
            return new Numbers();
        }
        if (!read.named() && vocabulary.shapes().areDates() && profile.cells(Sort.NUMBER) <= words() / 10) {
            return new Unused(LeftOut.Reason.DATE);
        }
        if (!read.categorical()) {
            refuseStrayWords();
        }
        Map<Double, Long> unspelled = census(Vocabulary.MOST_LEVELS);
        if (!read.named() && isSurelyIdentifier(unspelled)) {
            return new Unused(LeftOut.Reason.IDENTIFIER);
        }
        Levels levels = levels(unspelled);
        return !read.named() && isIdentifier(levels.size())
                ? new Unused(LeftOut.Reason.IDENTIFIER)
                : new Category(levels);
    }

    /** The levels of a column that is a category by its role. */
    Levels levels() {
        return levels(census(Vocabulary.MOST_LEVELS));
    }

    /** The labels of the target, whose case never matters. */
    Levels labels() {
        if (vocabulary.hasOverflowed()) {
            throw LogitException.data("The target %s has over %s. A target has two, such as yes and no."
                    .formatted(profile.read().name(), Wording.count(Vocabulary.MOST_LEVELS, "different value")));
        }
        return Levels.of(vocabulary, Map.of(), profile.read().keepsCase(), levelMark);
    }

    /** Checks a column that must be numbers by its role. */
    void requireNumbers(String option) {
        Sighting word = profile.firstWord();
        if (word != null && !isTruthValues()) {
            throw LogitException.data(word.in(profile.read().name()) + " is not a number, which " + option + " needs.");
        }
        requireFinite();
    }

    private boolean isNumeric() {
        if (words() > 0) {
            return isTruthValues();
        }
        if (profile.cells(Sort.NUMBER) == 0) {
            return true;
        }
        Shapes shapes = vocabulary.shapes();
        if (IdNames.isIdName(profile.read().name()) && shapes.areWholeNumbers()) {
            return false;
        }
        if (shapes.areCodes()) {
            // The numbers that were kept without their spelling must have the same width too.
            for (double number : census(Vocabulary.MOST_LEVELS).keySet()) {
                shapes.addNumber(
                        LevelKeys.spell(number), number == Math.rint(number) ? Numeral.INTEGER : Numeral.POINT, number);
            }
        }
        return !shapes.areCodes();
    }

    private boolean isTruthValues() {
        return profile.cells(Sort.WORD) + profile.cells(Sort.NUMBER) + profile.cells(Sort.INFINITY) == 0;
    }

    private void requireFinite() {
        Sighting infinity = profile.firstInfinity();
        if (infinity != null) {
            throw LogitException.data(infinity.in(profile.read().name())
                    + " is infinite. Correct it, declare it missing with --na, or leave the column out with --ignore.");
        }
    }

    private void refuseStrayWords() {
        Sighting word = profile.firstWord();
        boolean stray = vocabulary.shapes().hasFewWords() || 10 * words() <= words() + profile.cells(Sort.NUMBER);
        if (word != null && stray && profile.cells(Sort.NUMBER) > MOST_NUMBERS_AMONG_WORDS && hasManyNumbers()) {
            String name = profile.read().name();
            throw LogitException.data(word.in(name)
                    + " is not a number, as the rest of the column is. Declare it missing with --na "
                    + Wording.quote(word.text()) + ", or read the column as levels with --categorical "
                    + Wording.quote(name) + ".");
        }
    }

    private boolean hasManyNumbers() {
        Set<String> numbers = new HashSet<>();
        census(MOST_NUMBERS_AMONG_WORDS).keySet().forEach(number -> numbers.add(LevelKeys.spell(number)));
        LevelKeys keys = new LevelKeys(false, levelMark);
        for (int code = 0; code < vocabulary.size() && numbers.size() <= MOST_NUMBERS_AMONG_WORDS; code++) {
            if (vocabulary.sort(code) == Sort.NUMBER) {
                numbers.add(keys.keyOf(vocabulary.spelling(code)));
            }
        }
        // Past the limit on spellings, a few words cannot be what filled the vocabulary.
        return vocabulary.hasOverflowed() || numbers.size() > MOST_NUMBERS_AMONG_WORDS;
    }

    /** Spares an id column the sorting of its levels: distinct hashes of keys can only undercount them. */
    private boolean isSurelyIdentifier(Map<Double, Long> unspelled) {
        if (isOverLimit(unspelled)) {
            return true;
        }
        if (!isIdentifier(vocabulary.size())) {
            return false;
        }
        LevelKeys keys = new LevelKeys(false, levelMark);
        BitSet hashes = new BitSet();
        int distinct = 0;
        for (int code = 0; code < vocabulary.size() && !isIdentifier(distinct); code++) {
            if (vocabulary.sort(code) != Sort.BLANK) {
                int hash = (int) Long.remainderUnsigned(
                        Scramble.mix(0, keys.keyOf(vocabulary.spelling(code)).hashCode()), 16L * vocabulary.size());
                distinct += hashes.get(hash) ? 0 : 1;
                hashes.set(hash);
            }
        }
        return isIdentifier(distinct);
    }

    private boolean isIdentifier(int levels) {
        long filled =
                words() + profile.cells(Sort.NUMBER) + profile.cells(Sort.GAP_MARKER) + profile.cells(Sort.INFINITY);
        return levels > Vocabulary.MOST_LEVELS
                || (levels >= FEWEST_IDENTIFIER_LEVELS && 2L * levels > filled)
                || (levels > 1
                        && levels >= filled
                        && IdNames.isIdName(profile.read().name()));
    }

    private Levels levels(Map<Double, Long> unspelled) {
        if (!isOverLimit(unspelled)) {
            boolean keepCase = profile.read().keepsCase() || Levels.caseMatters(vocabulary);
            Levels levels = Levels.of(vocabulary, unspelled, keepCase, levelMark);
            if (levels.size() <= Vocabulary.MOST_LEVELS) {
                return levels;
            }
        }
        throw LogitException.data(
                "Column %s has more than %s, which is the limit. Leave it out, or merge its rare levels."
                        .formatted(profile.read().name(), Wording.count(Vocabulary.MOST_LEVELS, "level")));
    }

    private boolean isOverLimit(Map<Double, Long> unspelled) {
        return vocabulary.hasOverflowed() || unspelled.size() > Vocabulary.MOST_LEVELS;
    }

    private Map<Double, Long> census(int most) {
        return profile.unspelledNumbers() == 0 ? Map.of() : blocks.aggregate(new NumberCensus(index, levelMark, most));
    }

    private long words() {
        return profile.cells(Sort.WORD) + profile.cells(Sort.TRUE) + profile.cells(Sort.FALSE);
    }
}
