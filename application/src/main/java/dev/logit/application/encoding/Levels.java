package dev.logit.application.encoding;

import dev.logit.application.intake.Sort;
import dev.logit.application.intake.Vocabulary;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.cell.Words;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The levels of a category in code-point order. A level's code is its position, and a gap's code follows the last.
 *
 * @param names each level's commonest spelling
 * @param counts rows, whatever their weights
 */
public record Levels(List<String> names, List<String> keys, long[] counts, boolean keepsCase, DecimalMark mark)
        implements Serializable {
    /**
     * Groups a column's spellings into levels.
     *
     * @param unspelled the counts of the numbers that are not in the vocabulary
     */
    static Levels of(Vocabulary vocabulary, Map<Double, Long> unspelled, boolean keepCase, DecimalMark mark) {
        LevelKeys keys = new LevelKeys(keepCase, mark);
        Map<String, Tally> byKey = new HashMap<>();
        Map<String, Long> spellings = new HashMap<>();
        for (int code = 0; code < vocabulary.size(); code++) {
            if (vocabulary.sort(code) != Sort.BLANK) {
                spellings.merge(Words.compose(vocabulary.spelling(code)), vocabulary.count(code), Long::sum);
            }
        }
        spellings.forEach((spelling, count) ->
                byKey.computeIfAbsent(keys.keyOf(spelling), Tally::new).add(spelling, count));
        unspelled.forEach((number, count) -> byKey.computeIfAbsent(LevelKeys.spell(number), Tally::new).count += count);
        List<Tally> tallies = new ArrayList<>(byKey.values());
        tallies.sort((left, right) -> LevelKeys.CODE_POINT_ORDER.compare(left.name, right.name));
        List<String> names = new ArrayList<>();
        List<String> levelKeys = new ArrayList<>();
        long[] counts = new long[tallies.size()];
        for (Tally tally : tallies) {
            counts[names.size()] = tally.count;
            names.add(tally.name);
            levelKeys.add(tally.key);
        }
        return new Levels(names, levelKeys, counts, keepCase, mark);
    }

    /** Whether a spelling is one letter in both cases, as the genotype Aa is, so that case must carry meaning. */
    static boolean caseMatters(Vocabulary vocabulary) {
        for (int code = 0; code < vocabulary.size(); code++) {
            if (vocabulary.sort(code) == Sort.WORD) {
                String word = Words.compose(vocabulary.spelling(code));
                if (word.length() == 2 && word.charAt(0) != word.charAt(1) && word.regionMatches(true, 0, word, 1, 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    public int size() {
        return names.size();
    }

    public int gapCode() {
        return size();
    }

    /** The code of the level that a user's text means, or -1. */
    int find(String text) {
        return keys.indexOf(new LevelKeys(keepsCase, mark).keyOf(text));
    }

    private static final class Tally {
        private final String key;
        private String name;
        private long nameCount;
        private long count;

        Tally(String key) {
            this.key = key;
            this.name = key;
        }

        void add(String spelling, long cells) {
            count += cells;
            if (cells > nameCount || (cells == nameCount && LevelKeys.CODE_POINT_ORDER.compare(spelling, name) < 0)) {
                name = spelling;
                nameCount = cells;
            }
        }
    }
}
