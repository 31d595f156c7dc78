package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.parallel.Workers;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.application.source.Source;
import dev.logit.application.source.SplitReader;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.plugins.spark.cluster.Parcel;
import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.SynchronousQueue;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/** The shards of a whole source. A source pushes rows and Spark pulls shards, so a thread stands between them. */
final class SourceShards implements Iterator<Parcel<Shard>> {
    private final Order order;
    private final BlockingQueue<Delivery> handover = new SynchronousQueue<>();
    private boolean finished;

    /** What to read, with the columns that the driver saw. */
    record Order(Class<? extends Source> source, Address address, List<Column> columns, IntakePlan plan)
            implements Serializable {}

    private record Delivery(
            @Nullable Shard shard, boolean last, @Nullable Throwable failure) {}

    private SourceShards(Order order) {
        this.order = order;
    }

    static SourceShards start(Order order) {
        SourceShards shards = new SourceShards(order);
        Thread reader = new Thread(shards::run, "logit-source");
        reader.setDaemon(true);
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> reader.interrupt());
        reader.start();
        return shards;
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
        try {
            Delivery delivery = handover.take();
            finished = delivery.last();
            if (delivery.shard() == null) {
                throw new IllegalStateException("Cannot read " + order.plan().name(), delivery.failure());
            }
            return new Parcel<>(delivery.shard());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new LogitException(LogitException.Kind.CANCELLED, "Cancelled.", interrupted);
        }
    }

    private void run() {
        try {
            deliver(new Delivery(read(), true, null));
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error failure) {
            deliver(new Delivery(null, true, failure));
        }
    }

    private Shard read() throws IOException, ReflectiveOperationException {
        ShardBuilder builder = new ShardBuilder(order.plan(), 0);
        try (Table table = order.source().getConstructor().newInstance().open(order.address());
                Workers workers = new Workers(1)) {
            if (!table.columns().equals(order.columns())) {
                throw LogitException.data(table.name() + " has other columns on an executor than on the driver.");
            }
            new SplitReader(table, order.plan().wanted(), Progress.NONE, Progress.Stage.READING)
                    .read(workers, false, () -> (batch, place) -> {
                        builder.take(batch, place.ordinal());
                        if (builder.isFull()) {
                            deliver(new Delivery(builder.cut(), false, null));
                        }
                    });
            return builder.finish(table.notices());
        }
    }

    /** Once the task is over, the interrupt stays set, which ends the reading and every later delivery. */
    private void deliver(Delivery delivery) {
        try {
            handover.put(delivery);
        } catch (InterruptedException taskIsOver) {
            Thread.currentThread().interrupt();
        }
    }
}
