package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.source.Address;
import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.Heading;
import dev.logit.plugins.spark.cluster.Parcel;
import java.util.Arrays;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructType;

/**
 * A data frame, each of whose partitions is read by a task.
 *
 * @param decoded whether Spark decodes its text from a file, and so replaces the bytes that it cannot
 */
public record FrameFeed(Heading heading, Dataset<Row> frame, boolean decoded) implements Feed {
    public static FrameFeed of(String name, Dataset<Row> frame) {
        return new FrameFeed(new Heading(name, Frames.columns(frame), false, DecimalHint.USUALLY_POINT), frame, false);
    }

    /** What to call the files at a path or URL, which may hold credentials. */
    static String nameOf(Address address) {
        return address.location().replaceFirst("://.*@", "://");
    }

    @Override
    public JavaRDD<Parcel<Shard>> shards(IntakePlan plan) {
        Dataset<Row> wanted = Frames.numbered(frame)
                .select(Arrays.stream(plan.wanted())
                        .mapToObj(position -> Frames.cells(frame, position))
                        .toArray(org.apache.spark.sql.Column[]::new));
        StructType schema = wanted.schema();
        boolean checksText = decoded;
        // Spark's internal rows, since a Row would box every number and make a String of every text.
        return wanted.queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitionsWithIndex(
                        (partition, rows) -> new FrameShards(plan, schema, checksText, partition, rows), true);
    }
}
