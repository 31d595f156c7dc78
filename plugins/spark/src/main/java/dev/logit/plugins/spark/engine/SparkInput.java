package dev.logit.plugins.spark.engine;

import dev.logit.application.engine.Input;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Heading;
import dev.logit.plugins.spark.cluster.Cluster;
import dev.logit.plugins.spark.cluster.Failures;
import dev.logit.plugins.spark.reading.Feed;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** A table in the hands of Spark. Closing it empties its caches, and leaves the context running. */
public final class SparkInput implements Input {
    private final JavaSparkContext context;
    private final Feed feed;
    private @Nullable Cluster cluster;

    public SparkInput(JavaSparkContext context, Feed feed) {
        this.context = context;
        this.feed = feed;
    }

    @Override
    public Heading heading() {
        return feed.heading();
    }

    @Override
    public Stock load(IntakePlan plan, Progress progress) {
        Cluster jobs = new Cluster(context, progress);
        cluster = jobs;
        Stock stock = Failures.worded(() -> new SparkStock(jobs, feed.shards(plan), plan));
        progress.advanced(
                Progress.Stage.READING, stock.profile().rows() + stock.profile().skippedRows(), 0);
        return stock;
    }

    @Override
    public void close() {
        if (cluster != null) {
            cluster.close();
        }
    }
}
