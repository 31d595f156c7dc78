package dev.logit.application.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.cell.Octets;
import dev.logit.domain.error.LogitException;
import java.util.Arrays;
import java.util.BitSet;

/** Some rows as they were stored, in reused primitive arrays. Valid only during the call that receives it. */
@SuppressWarnings("EnumOrdinal") // Kinds are kept as bytes, which never leave this class.
public final class Batch {
    /** How one cell is stored. */
    public enum Kind {
        TEXT,
        NULL,
        INTEGER,
        REAL
    }

    private static final Kind[] KINDS = Kind.values();
    private static final byte TEXT = (byte) Kind.TEXT.ordinal();

    // A batch becomes a block, which must stay in the cache through a pass, yet have columns long enough to stream.
    private static final int CELL_BUDGET = 1 << 18;
    private static final int MOST_ROWS = 4096;
    private static final int FEWEST_ROWS = 16;
    private static final int BYTE_BUDGET = 4 << 20;
    private static final int SLACK = 2 * Long.BYTES;

    private final int width;
    private final int capacity;
    private final long[] positions;
    private final int[] entryEnds;
    private String place;
    private byte[] bytes = new byte[1 << 12];
    private int[] starts;
    private byte[] kinds;
    private int[] entryIndexes = new int[0];
    private double[] entryValues = new double[0];
    private int rows;
    private int cells;
    private int used;
    private int entries;
    private boolean allText = true;

    Batch(int width, String place) {
        this.width = width;
        this.place = place;
        this.capacity = Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, CELL_BUDGET / Math.max(1, width)) / 16 * 16);
        this.positions = new long[capacity];
        this.entryEnds = new int[capacity + 1];
        this.starts = new int[capacity * width + 1];
        this.kinds = new byte[capacity * width];
    }

    public int rows() {
        return rows;
    }

    public int width() {
        return width;
    }

    public Kind kind(int row, int column) {
        return KINDS[kinds[row * width + column]];
    }

    public boolean isText(int row, int column) {
        return kinds[row * width + column] == TEXT;
    }

    /** Whether every cell is surely text. */
    public boolean isAllText() {
        return allText;
    }

    /** The array that holds every text cell as UTF-8. At least 16 readable bytes follow the start of each. */
    public byte[] bytes() {
        return bytes;
    }

    /** Where a text cell starts in {@link #bytes}. */
    public int start(int row, int column) {
        return starts[row * width + column];
    }

    /** Where a text cell ends in {@link #bytes}. */
    public int end(int row, int column) {
        return starts[row * width + column + 1];
    }

    public long integer(int row, int column) {
        return Octets.at(bytes, start(row, column));
    }

    public double real(int row, int column) {
        return Double.longBitsToDouble(integer(row, column));
    }

    /** Any cell as text; NULL is empty. */
    public String text(int row, int column) {
        return switch (kind(row, column)) {
            case TEXT -> new String(bytes, start(row, column), end(row, column) - start(row, column), UTF_8);
            case NULL -> "";
            case INTEGER -> Long.toString(integer(row, column));
            case REAL -> {
                double value = real(row, column);
                yield Double.isFinite(value) ? LevelKeys.spell(value) : Double.toString(value);
            }
        };
    }

    /** Where a row's sparse entries start; they end where the next row's start. */
    public int firstEntry(int row) {
        return entryEnds[row];
    }

    public int entryIndex(int entry) {
        return entryIndexes[entry];
    }

    public double entryValue(int entry) {
        return entryValues[entry];
    }

    public String place() {
        return place;
    }

    public long position(int row) {
        return positions[row];
    }

    /** Where a row came from, such as "loans.csv line 812". */
    public String locate(int row) {
        return place + " " + positions[row];
    }

    /** Removes rows in place, keeping the order of the others. */
    public void removeRows(BitSet unwanted) {
        int count = rows;
        int[] oldStarts = Arrays.copyOf(starts, cells + 1);
        int[] oldEntryEnds = Arrays.copyOf(entryEnds, count + 1);
        clear();
        for (int row = unwanted.nextClearBit(0); row < count; row = unwanted.nextClearBit(row + 1)) {
            for (int cell = row * width; cell < (row + 1) * width; cell++) {
                int length = oldStarts[cell + 1] - oldStarts[cell];
                System.arraycopy(bytes, oldStarts[cell], bytes, used, length);
                endCell(kinds[cell], length);
            }
            for (int entry = oldEntryEnds[row]; entry < oldEntryEnds[row + 1]; entry++) {
                addEntry(entryIndexes[entry], entryValues[entry]);
            }
            endRow(positions[row]);
        }
    }

    void place(String place) {
        this.place = place;
    }

    void addText(byte[] utf8, int from, int to) {
        int length = to - from;
        reserve(length);
        if (length <= SLACK && from + SLACK <= utf8.length) {
            // Most cells are short, and moving a word or two costs a third of a call to arraycopy.
            Octets.put(bytes, used, Octets.at(utf8, from));
            if (length > Long.BYTES) {
                Octets.put(bytes, used + Long.BYTES, Octets.at(utf8, from + Long.BYTES));
            }
        } else {
            System.arraycopy(utf8, from, bytes, used, length);
        }
        endCell(TEXT, length);
    }

    void addBits(Kind kind, long bits) {
        allText = false;
        reserve(Long.BYTES);
        Octets.put(bytes, used, bits);
        endCell((byte) kind.ordinal(), Long.BYTES);
    }

    void addCopies(Batch from, int row, int firstColumn, int count) {
        int first = row * from.width + firstColumn;
        int length = from.starts[first + count] - from.starts[first];
        makeRoom(length, count);
        System.arraycopy(from.bytes, from.starts[first], bytes, used, length);
        System.arraycopy(from.kinds, first, kinds, cells, count);
        int shift = used - from.starts[first];
        for (int cell = 1; cell <= count; cell++) {
            starts[cells + cell] = from.starts[first + cell] + shift;
        }
        cells += count;
        used += length;
        allText &= from.allText;
    }

    void addEntry(int index, double value) {
        if (entries == entryIndexes.length) {
            entryIndexes = Arrays.copyOf(entryIndexes, Math.max(1024, 2 * entries));
            entryValues = Arrays.copyOf(entryValues, entryIndexes.length);
        }
        entryIndexes[entries] = index;
        entryValues[entries++] = value;
    }

    void endRow(long position) {
        if (cells != (rows + 1) * width) {
            throw LogitException.plugin(
                    "%s %s: the source gave %s cells where %s were asked for."
                            .formatted(place, position, cells - rows * width, width),
                    null);
        }
        positions[rows++] = position;
        entryEnds[rows] = entries;
    }

    void dropRow() {
        cells = rows * width;
        used = starts[cells];
        entries = entryEnds[rows];
    }

    boolean isFull() {
        return rows == capacity || used > BYTE_BUDGET || entries > CELL_BUDGET;
    }

    void clear() {
        rows = 0;
        dropRow();
    }

    private void endCell(byte kind, int length) {
        used += length;
        kinds[cells] = kind;
        starts[++cells] = used;
    }

    private void reserve(int length) {
        if (used + length + SLACK > bytes.length || cells == kinds.length) {
            grow(length);
        }
    }

    private void grow(int length) {
        if (length > RowWriter.LARGEST_CELL) {
            String where = rows == 0 ? place + "s" : "After " + locate(rows - 1);
            throw LogitException.data(where + ": a cell is larger than 16 MiB. Leave its column out with --ignore.");
        }
        makeRoom(length, 1);
    }

    private void makeRoom(int length, int moreCells) {
        if (cells + moreCells > kinds.length) {
            // Only a row with too many cells gets here; endRow reports it.
            kinds = Arrays.copyOf(kinds, 2 * cells + moreCells);
            starts = Arrays.copyOf(starts, kinds.length + 1);
        }
        if (used + length + SLACK > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, used + length + SLACK));
        }
    }
}
