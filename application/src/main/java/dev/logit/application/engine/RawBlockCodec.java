package dev.logit.application.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.RawColumn;
import dev.logit.domain.data.SparseRows;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Writes a raw block's arrays one after another, each led by its length, or by -1 if it is absent. */
final class RawBlockCodec implements Codec<RawBlock> {
    private static final int PER_COLUMN = 64;

    @Override
    public int size(RawBlock block) {
        int perRow = block.positions() == null ? 0 : Long.BYTES;
        for (RawColumn column : block.columns()) {
            perRow += (column.numbers() == null ? 0 : Double.BYTES)
                    + (column.open() == null ? 0 : 1)
                    + (column.codes() == null ? 0 : Integer.BYTES);
        }
        SparseRows sparse = block.sparse();
        int sparseSize = sparse == null ? 0 : Integer.BYTES * (sparse.starts().length + 3 * sparse.indexes().length);
        return perRow * block.rows()
                + sparseSize
                + PER_COLUMN * (block.columns().length + 1)
                + 3 * block.place().length();
    }

    @Override
    public void write(RawBlock block, ByteBuffer bytes) {
        bytes.putLong(block.ordinal()).putInt(block.rows()).putInt(block.columns().length);
        for (RawColumn column : block.columns()) {
            Codec.putDoubles(bytes, column.numbers());
            putBytes(bytes, column.open());
            putInts(bytes, column.codes());
        }
        SparseRows sparse = block.sparse();
        putInts(bytes, sparse == null ? null : sparse.starts());
        if (sparse != null) {
            putInts(bytes, sparse.indexes());
            Codec.putDoubles(bytes, sparse.values());
        }
        putBytes(bytes, block.place().getBytes(UTF_8));
        long[] positions = block.positions();
        bytes.putInt(positions == null ? -1 : positions.length);
        for (int row = 0; positions != null && row < positions.length; row++) {
            bytes.putLong(positions[row]);
        }
    }

    @Override
    public RawBlock read(ByteBuffer bytes) {
        long ordinal = bytes.getLong();
        int rows = bytes.getInt();
        RawColumn[] columns = new RawColumn[bytes.getInt()];
        for (int column = 0; column < columns.length; column++) {
            columns[column] = new RawColumn(Codec.getDoubles(bytes), getBytes(bytes), getInts(bytes));
        }
        int[] starts = getInts(bytes);
        SparseRows sparse = starts == null
                ? null
                : new SparseRows(starts, requireNonNull(getInts(bytes)), requireNonNull(Codec.getDoubles(bytes)));
        String place = new String(requireNonNull(getBytes(bytes)), UTF_8);
        long[] positions = bytes.getInt() < 0 ? null : new long[rows];
        if (positions != null) {
            bytes.asLongBuffer().get(positions);
        }
        return new RawBlock(ordinal, rows, columns, sparse, place, positions);
    }

    private static void putBytes(ByteBuffer bytes, byte @Nullable [] values) {
        bytes.putInt(values == null ? -1 : values.length);
        if (values != null) {
            bytes.put(values);
        }
    }

    private static byte @Nullable [] getBytes(ByteBuffer bytes) {
        int length = bytes.getInt();
        if (length < 0) {
            return null;
        }
        byte[] values = new byte[length];
        bytes.get(values);
        return values;
    }

    private static void putInts(ByteBuffer bytes, int @Nullable [] values) {
        bytes.putInt(values == null ? -1 : values.length);
        if (values != null) {
            bytes.asIntBuffer().put(values);
            bytes.position(bytes.position() + values.length * Integer.BYTES);
        }
    }

    private static int @Nullable [] getInts(ByteBuffer bytes) {
        int length = bytes.getInt();
        if (length < 0) {
            return null;
        }
        int[] values = new int[length];
        bytes.asIntBuffer().get(values);
        bytes.position(bytes.position() + length * Integer.BYTES);
        return values;
    }
}
