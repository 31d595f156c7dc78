package dev.logit.adapters.csv;

import dev.logit.application.source.Batch;
import dev.logit.application.source.Delimiters;
import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Octets;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import tools.jackson.core.io.NumberOutput;

/** Rows as the bytes of CSV. Each cell is followed by a delimiter, which the end of its row replaces. */
final class CsvText {
    // Two quotes, an apostrophe and a delimiter.
    private static final int ORNAMENTS = 4;

    /** Cells up to this size are copied as two octets. */
    private static final int SHORT = 2 * Long.BYTES;

    private static final int LONGEST_NUMBER = NumberOutput.MAX_DOUBLE_BYTES;

    private final byte delimiter;
    private final boolean raw;
    private final boolean[] needsQuotes = new boolean[256];
    private final NumberReader numbers = new NumberReader(DecimalParser.JDK);
    private byte[] bytes;
    private int size;
    private int rowStart;

    CsvText(byte delimiter, boolean raw, int expectedSize) {
        this.delimiter = delimiter;
        this.raw = raw;
        this.bytes = new byte[expectedSize];
        // Other delimiters too, since whoever opens the file may split at any of them.
        for (char special : (Delimiters.USUAL + "\"\r\n").toCharArray()) {
            needsQuotes[special] = true;
        }
        needsQuotes[delimiter] = true;
    }

    void addText(byte[] text, int from, int to) {
        boolean quoted = from < to && (text[from] == ' ' || text[to - 1] == ' ');
        for (int at = from; at < to; at++) {
            quoted |= needsQuotes[text[at] & 0xff];
        }
        boolean formula = !raw && isFormula(text, from, to);
        if (quoted || formula) {
            addGuarded(text, from, to, quoted || delimiter == '\'', formula);
        } else {
            addBare(text, from, to);
        }
    }

    /**
     * Adds a row's cells from a column on, for as long as they are short texts that stay as they are.
     *
     * @param clearUpTo where in the batch's bytes the next of the {@link Specials} is
     * @return the first column that was not added
     */
    int addPlainCells(Batch batch, int row, int first, int clearUpTo) {
        byte[] text = batch.bytes();
        int at = size;
        int from = batch.start(row, first);
        int column = first;
        for (; column < batch.width() && batch.isText(row, column); column++) {
            int to = batch.end(row, column);
            boolean fits = to - from <= SHORT && at + SHORT < bytes.length;
            // A formula's other beginnings are specials.
            boolean suspect = text[from] == '-' || text[from] == '=' || text[from] == '@';
            if (to > clearUpTo || !fits || (suspect && isFormula(text, from, to))) {
                break;
            }
            Octets.put(bytes, at, Octets.at(text, from));
            Octets.put(bytes, at + Long.BYTES, Octets.at(text, from + Long.BYTES));
            at += to - from;
            bytes[at++] = delimiter;
            from = to;
        }
        size = at;
        return column;
    }

    void addInteger(long value) {
        reserve(LONGEST_NUMBER + 1);
        endNumber(NumberOutput.outputLong(value, bytes, size));
    }

    /** The shortest digits that give the value back. Double.toString finds them only from JDK 19 on. */
    void addReal(double value) {
        reserve(LONGEST_NUMBER + 1);
        endNumber(NumberOutput.outputDouble(value, bytes, size));
    }

    void addEmpty() {
        reserve(1);
        bytes[size++] = delimiter;
    }

    void endRow() {
        reserve(ORNAMENTS);
        size = Math.max(rowStart, size - 1);
        if (size == rowStart) {
            // Readers skip an empty line.
            bytes[size++] = '"';
            bytes[size++] = '"';
        }
        bytes[size++] = '\n';
        rowStart = size;
    }

    void writeTo(OutputStream output) throws IOException {
        output.write(bytes, 0, size);
    }

    /** Keeps the digits that were just written, unless they hold the delimiter or spell an infinity. */
    private void endNumber(int end) {
        if (delimiter == '.' || delimiter == '-' || bytes[end - 1] > '9') {
            addText(Arrays.copyOfRange(bytes, size, end), 0, end - size);
        } else {
            size = end;
            bytes[size++] = delimiter;
        }
    }

    private void addBare(byte[] text, int from, int to) {
        reserve(to - from + 1);
        System.arraycopy(text, from, bytes, size, to - from);
        size += to - from;
        bytes[size++] = delimiter;
    }

    private void addGuarded(byte[] text, int from, int to, boolean quoted, boolean formula) {
        reserve(2 * (to - from) + ORNAMENTS);
        if (quoted) {
            bytes[size++] = '"';
        }
        if (formula) {
            bytes[size++] = '\'';
        }
        for (int at = from; at < to; at++) {
            if (text[at] == '"') {
                bytes[size++] = '"';
            }
            bytes[size++] = text[at];
        }
        if (quoted) {
            bytes[size++] = '"';
        }
        bytes[size++] = delimiter;
    }

    /** Whether a spreadsheet could run the text. A lone sign and a signed number are not run. */
    private boolean isFormula(byte[] text, int from, int to) {
        int first = from;
        while (first < to && text[first] >= 0 && text[first] <= ' ') {
            first++;
        }
        if (to - first < 2) {
            return false;
        }
        return switch (text[first]) {
            case '=', '@' -> true;
            case '+', '-' -> !isDigitsAndPoints(text, first + 1, to) && numbers.read(text, first, to) == Numeral.NONE;
            default -> false;
        };
    }

    /** Spares negative numbers from being parsed. */
    private static boolean isDigitsAndPoints(byte[] text, int from, int to) {
        int at = from;
        while (at < to && ((text[at] >= '0' && text[at] <= '9') || text[at] == '.')) {
            at++;
        }
        return at == to;
    }

    private void reserve(int length) {
        if (size + length > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + length, size + size / 2));
        }
    }
}
