package dev.logit.adapters.csv;

import dev.logit.adapters.csv.Sample.Row;
import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** Tells a header from the titles above it and from the data below it. */
final class Headers {
    private static final int FEWEST_ROWS_TO_KNOW_LEVELS = 8;

    /** What a cell suggests about its row, given the cells below it. */
    private enum Clue {
        WORD_OVER_NUMBERS,
        WORD_OVER_OTHER_LEVELS,
        WORD_THAT_RECURS,
        NUMBER,
        NONE
    }

    private final Sample sample;
    private final NumberReader numbers = new NumberReader(DecimalParser.JDK);

    Headers(Sample sample) {
        this.sample = sample;
    }

    /** The index of the header: the first row that spans the table, unless that is data already. */
    int find() {
        List<Row> rows = sample.rows();
        int reach = Math.max(sample.usualReach(), Math.min(2, sample.width()));
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            if (row.reach() >= reach && 2 * row.filled() >= reach) {
                if (isWideTitle(index)) {
                    return index + 1;
                }
                return index > 0 && looksLikeData(index) ? fullestAbove(index) : index;
            }
        }
        return 0;
    }

    boolean looksLikeData(int index) {
        Row row = sample.rows().get(index);
        List<Clue> clues = clues(index);
        if (clues.contains(Clue.WORD_OVER_NUMBERS) || countsUp(row)) {
            return false;
        }
        int recurring = Collections.frequency(clues, Clue.WORD_THAT_RECURS);
        if (clues.contains(Clue.NUMBER)) {
            return recurring > 0 || !clues.contains(Clue.WORD_OVER_OTHER_LEVELS);
        }
        return recurring > 1 && recurring == row.filled();
    }

    /** A title with as many parts as the table has columns has a gap or a number, and a flawless header under it. */
    private boolean isWideTitle(int index) {
        Row row = sample.rows().get(index);
        if (sample.below(index).isEmpty() || (row.filled() == row.reach() && !hasNumber(row))) {
            return false;
        }
        Row next = sample.rows().get(index + 1);
        if (next.filled() < row.reach() || hasNumber(next)) {
            return false;
        }
        List<Clue> clues = clues(index + 1);
        return clues.contains(Clue.WORD_OVER_NUMBERS) && !clues.contains(Clue.WORD_THAT_RECURS);
    }

    private int fullestAbove(int limit) {
        int fullest = 0;
        for (int index = 1; index < limit; index++) {
            if (sample.rows().get(index).filled() > sample.rows().get(fullest).filled() && !looksLikeData(index)) {
                fullest = index;
            }
        }
        return fullest;
    }

    private List<Clue> clues(int index) {
        Row row = sample.rows().get(index);
        List<Clue> clues = new ArrayList<>();
        for (int column = 0; column < row.width(); column++) {
            clues.add(clue(row.cell(column), column, sample.below(index)));
        }
        return clues;
    }

    private Clue clue(String cell, int column, List<Row> below) {
        if (isGap(cell) || isNumber(cell)) {
            return isGap(cell) ? Clue.NONE : Clue.NUMBER;
        }
        int numeric = 0;
        List<String> words = new ArrayList<>();
        for (Row row : below) {
            String other = row.cell(column);
            if (isNumber(other)) {
                numeric++;
            } else if (!isGap(other)) {
                words.add(other);
            }
        }
        if (numeric > 4 * words.size()) {
            return Clue.WORD_OVER_NUMBERS;
        }
        if (words.contains(cell)) {
            return Clue.WORD_THAT_RECURS;
        }
        boolean fewLevels =
                words.size() >= FEWEST_ROWS_TO_KNOW_LEVELS && 4 * new HashSet<>(words).size() <= words.size();
        return fewLevels ? Clue.WORD_OVER_OTHER_LEVELS : Clue.NONE;
    }

    /** Years, and the names 0, 1, 2 that pandas gives by default. */
    private boolean countsUp(Row row) {
        int count = 0;
        double previous = 0;
        for (String cell : row.cells()) {
            Numeral numeral = numbers.read(cell);
            if (numeral != Numeral.NONE) {
                if (numeral != Numeral.INTEGER || (count > 0 && numbers.value() != previous + 1)) {
                    return false;
                }
                previous = numbers.value();
                count++;
            }
        }
        return count >= 3;
    }

    private boolean hasNumber(Row row) {
        for (String cell : row.cells()) {
            if (isNumber(cell)) {
                return true;
            }
        }
        return false;
    }

    private boolean isNumber(String cell) {
        return numbers.read(cell) != Numeral.NONE;
    }

    private static boolean isGap(String cell) {
        return cell.isEmpty() || Words.GAP_MARKERS.contains(cell.toLowerCase(Locale.ROOT));
    }
}
