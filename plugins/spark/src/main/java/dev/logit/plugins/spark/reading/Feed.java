package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.source.Heading;
import dev.logit.plugins.spark.cluster.Parcel;
import org.apache.spark.api.java.JavaRDD;

/** A table that executors can read. */
public interface Feed {
    Heading heading();

    /** Reads nothing until a job asks for the shards. */
    JavaRDD<Parcel<Shard>> shards(IntakePlan plan);
}
