package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.source.Address;
import dev.logit.application.source.Heading;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.plugins.spark.cluster.Parcel;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * A table that one executor reads with a source plugin. For a database this keeps what Spark's own reader would lose:
 * primary keys, the rules for each engine's types, one snapshot, and a password that stays out of plans and errors.
 */
public record SourceFeed(JavaSparkContext context, Heading heading, Class<? extends Source> source, Address address)
        implements Feed {

    /** The driver only learns the columns. */
    public static SourceFeed open(JavaSparkContext context, Source source, Address address) throws IOException {
        // Executors have a working directory of their own.
        File file = new File(address.location());
        Address absolute = file.exists() ? new Address(file.getAbsolutePath(), address.settings()) : address;
        try (Table table = source.open(address)) {
            return new SourceFeed(context, Heading.of(table), source.getClass(), absolute);
        }
    }

    @Override
    public JavaRDD<Parcel<Shard>> shards(IntakePlan plan) {
        SourceShards.Order order = new SourceShards.Order(source, address, heading.columns(), plan);
        return context.parallelize(List.of(0), 1).flatMap(only -> SourceShards.start(order));
    }
}
