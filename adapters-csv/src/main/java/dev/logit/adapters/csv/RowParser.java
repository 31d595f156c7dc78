package dev.logit.adapters.csv;

import dev.logit.application.source.RowWriter;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.text.Bytes;
import dev.logit.text.Chunk;
import io.deephaven.csv.containers.ByteSlice;

/** Copies the wanted cells of one chunk's rows, skips the empty rows, and refuses those of the wrong width. */
final class RowParser {
    private final String name;
    private final Layout layout;
    private final boolean[] wanted;
    private final Chunk chunk;
    private final Cells cells;
    private long cursorLine;
    private int cursor;
    private int emptyRows;

    /** How many cells the last row had. */
    private int fields;

    /** How many it had up to its last filled one. */
    private int reach;

    RowParser(String name, Layout layout, boolean[] wanted, Chunk chunk) {
        this.name = name;
        this.layout = layout;
        this.wanted = wanted;
        this.chunk = chunk;
        this.cells = new Cells(chunk, layout.delimiter(), name);
        this.cursorLine = chunk.firstLine();
    }

    /** Returns how many of the skipped rows had the width of the table, and so could have been rows of gaps. */
    int parse(RowWriter rows) {
        while (!cells.endsChunk()) {
            parseRow(rows);
        }
        return emptyRows;
    }

    private void parseRow(RowWriter rows) {
        long line = cells.line();
        copyCells(rows);
        if (reach == 0) {
            endEmptyRow(rows, line);
        } else if (fits()) {
            rows.endRow(line);
        } else {
            throw wrongWidth(line);
        }
    }

    /** The hot loop, apart from the rare branches at the end of a row, which would have the JIT compile it again. */
    private void copyCells(RowWriter rows) {
        int count = 0;
        int filled = 0;
        do {
            ByteSlice cell = cells.next();
            if (count < wanted.length && wanted[count]) {
                rows.text(cell.data(), cell.begin(), cell.end());
            }
            count++;
            filled = cell.size() > 0 ? count : filled;
        } while (!cells.endsRow());
        fields = count;
        reach = filled;
    }

    /** Trailing separators may be left off only after a filled last cell. Otherwise a lost cell would pass unseen. */
    private boolean fits() {
        return reach == wanted.length ? fields <= layout.fields() : reach < wanted.length && fields == layout.fields();
    }

    private void endEmptyRow(RowWriter rows, long line) {
        if (wanted.length == 1 && fields == 1) {
            endEmptyCell(rows, line);
        } else {
            emptyRows += fields == layout.fields() ? 1 : 0;
            rows.dropRow();
        }
    }

    /** In a file of one column, a pair of quotes is a gap, as pandas and logit write it. */
    private void endEmptyCell(RowWriter rows, long line) {
        cursor = Bytes.skipLines(chunk.bytes(), cursor, chunk.length(), line - cursorLine);
        cursorLine = line;
        int end = Bytes.nextLine(chunk.bytes(), cursor, chunk.length());
        if (Bytes.find(chunk.bytes(), cursor, end, '"') < end) {
            rows.endRow(line);
        } else {
            emptyRows += cursor < end ? 1 : 0;
            rows.dropRow();
        }
    }

    private LogitException wrongWidth(long line) {
        int expected = reach > wanted.length ? wanted.length : layout.fields();
        String delimiter = layout.delimiter() == '\t' ? "a tab" : "'" + (char) layout.delimiter() + "'";
        String advice = fields < expected
                ? "Complete the row or remove it; a cell with a line break needs quotes around it."
                : "A cell that holds " + delimiter
                        + " needs quotes around it, and every column needs a name in the header.";
        return LogitException.data("%s line %s has %s, not %s. %s If cells are not separated by %s, give --delimiter."
                .formatted(
                        name,
                        line,
                        Wording.count(reach > wanted.length ? reach : fields, "field"),
                        Wording.number(expected),
                        advice,
                        delimiter));
    }
}
