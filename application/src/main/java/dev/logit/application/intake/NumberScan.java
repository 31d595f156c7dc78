package dev.logit.application.intake;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.DecimalParser;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Words;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads one column of a batch as numbers, and tells how they were written. Reused by one thread. */
@SuppressWarnings("EnumOrdinal") // Numerals are kept as bytes and bits, which never leave this package.
public final class NumberScan {
    private static final Numeral[] NUMERALS = Numeral.values();

    private static final byte UNREAD = (byte) Numeral.NONE.ordinal();

    private final ShortDecimals shortDecimals = new ShortDecimals();
    private final NumberReader reader = reader();
    private final double[] declaredGaps;
    private byte[] numerals = new byte[0];
    private int rows;
    private int seen;

    public NumberScan(Words words) {
        this.declaredGaps = words.numericGaps();
    }

    static NumberReader reader() {
        return new NumberReader(LongDecimals.INSTANCE);
    }

    /** A new array of the values, ambiguous ones as fractions, with NaN for every cell that is not a finite number. */
    public double[] read(Batch batch, int column) {
        rows = batch.rows();
        if (numerals.length < rows) {
            numerals = new byte[rows];
        }
        double[] values = new double[rows];
        boolean mostlyShort = declaredGaps.length == 0
                && batch.isAllText()
                && rows > 0
                && batch.end(0, column) - batch.start(0, column) <= DecimalShape.LONGEST;
        if (mostlyShort) {
            shortDecimals.read(batch, column, values, numerals);
        } else {
            Arrays.fill(numerals, UNREAD);
        }
        int found = 0;
        for (int row = 0; row < values.length; row++) {
            if (numerals[row] == UNREAD) {
                numerals[row] = (byte) readCell(batch, row, column, values).ordinal();
            }
            found |= 1 << numerals[row];
        }
        seen = found;
        return values;
    }

    /** Whether a cell of the last column was written this way. */
    public boolean saw(Numeral numeral) {
        return (seen & 1 << numeral.ordinal()) != 0;
    }

    int firstRow(Numeral numeral) {
        int row = 0;
        while (numerals[row] != numeral.ordinal()) {
            row++;
        }
        return row;
    }

    /**
     * Settles the last column's ambiguous values if its other cells show the decimal mark.
     *
     * @return what {@link #resolve} needs to settle them later, or null if none is left open
     */
    public byte @Nullable [] settle(double[] values, Column.Storage storage) {
        if (storage == Column.Storage.NUMBER) {
            // A source that knows these to be numbers has no thousands, and says nothing about its text.
            seen &= ~(1 << Numeral.POINT.ordinal() | 1 << Numeral.POINT_OR_THOUSANDS.ordinal());
        }
        if (!saw(Numeral.POINT_OR_THOUSANDS) && !saw(Numeral.COMMA_OR_THOUSANDS)) {
            return null;
        }
        if (!saw(Numeral.POINT) && !saw(Numeral.COMMA)) {
            return Arrays.copyOf(numerals, rows);
        }
        DecimalMark mark = saw(Numeral.POINT) ? DecimalMark.POINT : DecimalMark.COMMA;
        if (saw(mark == DecimalMark.POINT ? Numeral.COMMA_OR_THOUSANDS : Numeral.POINT_OR_THOUSANDS)) {
            resolve(values, numerals, mark);
        }
        return null;
    }

    /** Changes the values that the mark makes thousands. */
    public static void resolve(double[] values, byte[] open, DecimalMark mark) {
        for (int row = 0; row < values.length; row++) {
            values[row] = NUMERALS[open[row]].resolve(values[row], mark);
        }
    }

    private Numeral readCell(Batch batch, int row, int column, double[] values) {
        Numeral numeral = batch.kind(row, column) == Batch.Kind.TEXT
                ? readText(batch.bytes(), batch.start(row, column), batch.end(row, column), values, row)
                : readStored(batch, row, column, values);
        if (numeral == Numeral.NONE || !isUsable(values[row])) {
            values[row] = Double.NaN;
            return Numeral.NONE;
        }
        return numeral;
    }

    private Numeral readText(byte[] bytes, int from, int to, double[] values, int row) {
        int start = from;
        while (start < to && bytes[start] == ' ') {
            start++;
        }
        Numeral numeral = reader.read(bytes, start, to);
        values[row] = reader.value();
        return numeral;
    }

    private static Numeral readStored(Batch batch, int row, int column, double[] values) {
        Batch.Kind kind = batch.kind(row, column);
        values[row] = kind == Batch.Kind.REAL ? batch.real(row, column) : (double) batch.integer(row, column);
        if (kind == Batch.Kind.INTEGER) {
            return Math.abs(values[row]) < 1e15 ? Numeral.INTEGER : Numeral.LONG;
        }
        return kind == Batch.Kind.REAL ? Numeral.NEUTRAL : Numeral.NONE;
    }

    private boolean isUsable(double value) {
        return Double.isFinite(value) && (declaredGaps.length == 0 || Arrays.binarySearch(declaredGaps, value) < 0);
    }

    private enum LongDecimals implements DecimalParser {
        INSTANCE;

        @Override
        public double parse(byte[] text, int from, int length) {
            return JavaDoubleParser.parseDouble(text, from, length);
        }
    }
}
