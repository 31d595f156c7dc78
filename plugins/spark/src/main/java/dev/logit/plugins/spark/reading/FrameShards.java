package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.source.RowWriter;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.plugins.spark.cluster.Parcel;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;

/** The shards of one partition of a data frame, each read when it is asked for. */
final class FrameShards implements Iterator<Parcel<Shard>> {
    private static final UTF8String REPLACEMENT = UTF8String.fromString("\uFFFD");

    private final Iterator<InternalRow> rows;
    private final DataType[] types;
    private final boolean checksText;
    private final String place;
    private final ShardBuilder builder;
    private final RowWriter writer;
    private byte[] text = new byte[256];
    private long ordinal;
    private long position;
    private boolean finished;

    FrameShards(IntakePlan plan, StructType schema, boolean checksText, int partition, Iterator<InternalRow> rows) {
        this.rows = rows;
        this.types = Arrays.stream(schema.fields()).map(StructField::dataType).toArray(DataType[]::new);
        this.checksText = checksText;
        // How many rows the earlier partitions hold is not known yet.
        this.place = plan.name() + (partition == 0 ? "" : ", partition " + partition + ",") + " row";
        this.builder = new ShardBuilder(plan, partition);
        this.ordinal = (long) partition << Integer.SIZE;
        this.writer = new RowWriter(types.length, place, batch -> builder.take(batch, ordinal++));
    }

    @Override
    public boolean hasNext() {
        return !finished;
    }

    @Override
    public Parcel<Shard> next() {
        if (finished) {
            throw new NoSuchElementException();
        }
        while (rows.hasNext()) {
            write(rows.next());
            if (builder.isFull()) {
                return new Parcel<>(builder.cut());
            }
        }
        writer.flush();
        finished = true;
        return new Parcel<>(builder.finish(List.of()));
    }

    private void write(InternalRow row) {
        position++;
        for (int column = 0; column < types.length; column++) {
            if (row.isNullAt(column)) {
                writer.absent();
            } else if (types[column] instanceof DoubleType) {
                writer.real(row.getDouble(column));
            } else if (types[column] instanceof LongType) {
                writer.integer(row.getLong(column));
            } else {
                write(row.getUTF8String(column));
            }
        }
        writer.endRow(position);
    }

    private void write(UTF8String cell) {
        if (checksText && cell.contains(REPLACEMENT)) {
            throw LogitException.data("%s %s: %s has bytes that do not decode. Name the file's --encoding."
                    .formatted(place, position, Wording.quote(cell.toString())));
        }
        if (cell.numBytes() > text.length) {
            text = new byte[cell.numBytes()];
        }
        cell.writeToMemory(text, Platform.BYTE_ARRAY_OFFSET);
        writer.text(text, 0, cell.numBytes());
    }
}
