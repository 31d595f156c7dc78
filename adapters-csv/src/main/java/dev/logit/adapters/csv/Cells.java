package dev.logit.adapters.csv;

import dev.logit.application.source.RowWriter;
import dev.logit.domain.error.LogitException;
import dev.logit.text.Bytes;
import dev.logit.text.Chunk;
import io.deephaven.csv.containers.ByteSlice;
import io.deephaven.csv.reading.cells.DelimitedCellGrabber;
import io.deephaven.csv.util.CsvReaderException;
import io.deephaven.csv.util.MutableBoolean;
import java.io.ByteArrayInputStream;

/** Steps through the cells of a chunk, and knows their lines. */
final class Cells {
    // Valid UTF-8 never has this byte, so nothing escapes.
    private static final byte NO_ESCAPE = (byte) 0xff;

    private final String name;
    private final DelimitedCellGrabber grabber;
    private final ByteSlice cell = new ByteSlice();
    private final MutableBoolean endsRow = new MutableBoolean();
    private final MutableBoolean endsChunk = new MutableBoolean();
    private long line;
    private int breaksSeen;

    Cells(Chunk chunk, byte delimiter, String name) {
        this.name = name;
        this.line = chunk.firstLine();
        this.grabber = new DelimitedCellGrabber(
                new ByteArrayInputStream(chunk.bytes(), 0, chunk.length()),
                (byte) '"',
                NO_ESCAPE,
                delimiter,
                /* ignoreSurroundingSpaces= */ hasBlanks(chunk, delimiter),
                /* trim= */ false);
    }

    /** The next cell, valid until the one after it. A chunk that ends with a line break has one last empty row. */
    ByteSlice next() {
        try {
            grabber.grabNext(cell, endsRow, endsChunk);
        } catch (CsvReaderException unclosed) {
            throw refuse("a quote opens here and is never closed. Close it or remove it.");
        } catch (RuntimeException textAfterQuote) {
            // The tokeniser has no exception of its own for this.
            throw refuse("a quote opens here and is not closed at the end of its cell. "
                    + "Put the whole cell in quotes, and double each quote inside it, as in \"a \"\"b\"\" c\".");
        }
        if (cell.size() > RowWriter.LARGEST_CELL) {
            throw refuse("a cell is larger than 16 MiB. Shorten it, or look for a quote that is closed too late.");
        }
        if (grabber.physicalRowNum() != breaksSeen) {
            countLines();
        }
        return cell;
    }

    boolean endsRow() {
        return endsRow.booleanValue();
    }

    boolean endsChunk() {
        return endsChunk.booleanValue();
    }

    /** The line on which the next cell starts. */
    long line() {
        return line;
    }

    /** Looking for blanks around each cell takes a sixth of the tokeniser's time, and most tables of numbers have none. */
    private static boolean hasBlanks(Chunk chunk, byte delimiter) {
        return Bytes.holdsEither(chunk.bytes(), chunk.length(), ' ', delimiter == '\t' ? ' ' : '\t');
    }

    /** The tokeniser's own count misses an LF that follows a CR at a distance within one cell. */
    private void countLines() {
        breaksSeen = grabber.physicalRowNum();
        line += Bytes.countLineEnds(cell.data(), cell.begin(), cell.end()) + (endsRow() && !endsChunk() ? 1 : 0);
    }

    private LogitException refuse(String problem) {
        return LogitException.data(name + " line " + line + ": " + problem);
    }
}
