package dev.logit.plugins.spark.cluster;

import dev.logit.application.progress.Progress;
import dev.logit.domain.data.Dataset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;

/** Runs the jobs of one training, and owns what they leave on the executors. */
public final class Cluster implements AutoCloseable {
    private static final String DESCRIPTION = "spark.job.description";
    private static final long PATIENCE_MILLISECONDS = 100;

    private final JavaSparkContext context;
    private final Progress progress;
    private final List<JavaRDD<?>> cached = new ArrayList<>();
    private final List<JavaRDD<?>> outgoing = new ArrayList<>();
    private final List<Broadcast<?>> broadcasts = new ArrayList<>();

    public Cluster(JavaSparkContext context, Progress progress) {
        this.context = context;
        this.progress = progress;
    }

    public <B> Dataset<B> dataset(JavaRDD<Parcel<B>> blocks) {
        return new SparkDataset<>(this, blocks);
    }

    /** Caches from the first job that reads it: as objects, which a pass uses as they are, and on disk beyond that. */
    public <T> JavaRDD<T> keep(JavaRDD<T> items) {
        cached.add(items);
        return items.persist(StorageLevel.MEMORY_AND_DISK());
    }

    /** For a cache from which the next job fills another. */
    public void releaseAfterNextJob(JavaRDD<?> items) {
        outgoing.add(items);
    }

    /** Sends a value to each executor once. In a closure it would travel again with every later job. */
    public <T> Broadcast<Parcel<T>> share(T value) {
        Broadcast<Parcel<T>> broadcast = context.broadcast(new Parcel<>(value));
        broadcasts.add(broadcast);
        return broadcast;
    }

    @Override
    public void close() {
        if (!context.sc().isStopped()) {
            release(cached);
            broadcasts.forEach(broadcast -> broadcast.unpersist(false));
        }
        broadcasts.clear();
    }

    /** Runs one job, and returns its results in the order of the partitions. */
    <T> List<T> collect(JavaRDD<T> results, String name) {
        progress.checkCancelled();
        String earlier = context.getLocalProperty(DESCRIPTION);
        context.setLocalProperty(DESCRIPTION, "logit: " + name);
        try {
            List<T> collected = await(results.collectAsync());
            release(outgoing);
            return collected;
        } finally {
            context.setLocalProperty(DESCRIPTION, earlier);
        }
    }

    private <T> T await(JavaFutureAction<T> job) {
        try {
            while (true) {
                try {
                    return job.get(PATIENCE_MILLISECONDS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException running) {
                    progress.checkCancelled();
                } catch (InterruptedException interrupted) {
                    Thread.currentThread().interrupt();
                    progress.checkCancelled();
                }
            }
        } catch (ExecutionException failure) {
            throw Failures.explain(Objects.requireNonNullElse(failure.getCause(), failure));
        } finally {
            if (!job.isDone()) {
                job.cancel(true);
            }
        }
    }

    private static void release(List<JavaRDD<?>> caches) {
        caches.forEach(items -> items.unpersist(false));
        caches.clear();
    }
}
