package dev.logit.application.source;

import dev.logit.application.parallel.Turns;
import dev.logit.application.parallel.Workers;
import dev.logit.application.progress.Progress;
import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a table's splits side by side, and hands each batch to a handler on the thread that read it. */
public final class SplitReader {
    /** How many batches' results may wait for earlier splits before their thread waits too. */
    private static final int MOST_WAITING = 128;

    private final Table table;
    private final int[] wanted;
    private final Progress progress;
    private final Progress.Stage stage;
    private final AtomicLong rows = new AtomicLong();
    private final Queue<Station> idle = new ConcurrentLinkedQueue<>();
    private final Turns turns = new Turns();
    private volatile long firstFailed = Long.MAX_VALUE;

    /** Takes one thread's batches. */
    @FunctionalInterface
    public interface Handler {
        void handle(Batch batch, Place place);
    }

    /** Where a batch stands among the others. */
    public interface Place {
        /** Rises with the position in the table. */
        long ordinal();

        /** Runs an action after those of all earlier batches. */
        void inOrder(Runnable action);

        /** Waits until the actions of all earlier batches have run. */
        void awaitEarlier();
    }

    public SplitReader(Table table, int[] wanted, Progress progress, Progress.Stage stage) {
        this.table = table;
        this.wanted = wanted.clone();
        this.progress = progress;
        this.stage = stage;
    }

    /**
     * Reads all rows, and returns their number.
     *
     * @param ordered whether the handlers use the order of batches, which makes threads wait for each other
     */
    public long read(Workers workers, boolean ordered, Supplier<Handler> handlers) {
        try {
            Iterator<Split> splits = table.splits(wanted.clone());
            workers.run(index -> {
                if (!splits.hasNext()) {
                    return null;
                }
                Split split = splits.next();
                return () -> {
                    Station station = idle.poll();
                    station = station == null ? new Station(handlers.get()) : station;
                    station.read(split, index, ordered);
                    idle.add(station);
                };
            });
        } catch (IOException failure) {
            throw unreadable(failure);
        } catch (UncheckedIOException failure) {
            throw unreadable(failure.getCause());
        }
        return rows.get();
    }

    private LogitException unreadable(@Nullable IOException failure) {
        String cause = failure == null ? "" : ": " + failure.getMessage();
        return LogitException.environment("Cannot read " + table.name() + cause, failure);
    }

    private synchronized void failed(long split) {
        firstFailed = Math.min(firstFailed, split);
        turns.abandon(split);
    }

    /** A handler with its buffers, used by one thread at a time. */
    private final class Station implements Place {
        private final Handler handler;
        private final RowWriter writer;
        private final List<Runnable> waiting = new ArrayList<>();
        private long split;
        private int batches;

        Station(Handler handler) {
            this.handler = handler;
            this.writer = new RowWriter(wanted.length, table.name() + " row", this::receive);
        }

        void read(Split source, long index, boolean ordered) {
            split = index;
            batches = 0;
            boolean whole = false;
            try {
                source.read(writer);
                writer.flush();
                if (ordered) {
                    awaitEarlier();
                    turns.pass();
                }
                whole = true;
            } catch (IOException failure) {
                throw unreadable(failure);
            } finally {
                if (!whole) {
                    failed(index);
                }
            }
        }

        private void receive(Batch batch) {
            progress.checkCancelled();
            if (firstFailed < split) {
                throw new LogitException(LogitException.Kind.CANCELLED, "An earlier split failed.", null);
            }
            int count = batch.rows();
            handler.handle(batch, this);
            batches++;
            progress.advanced(stage, rows.addAndGet(count), 0);
        }

        @Override
        public long ordinal() {
            return split << Integer.SIZE | batches;
        }

        @Override
        public void inOrder(Runnable action) {
            waiting.add(action);
            if (waiting.size() >= MOST_WAITING || turns.isTurnOf(split)) {
                awaitEarlier();
            }
        }

        @Override
        public void awaitEarlier() {
            turns.await(split);
            waiting.forEach(Runnable::run);
            waiting.clear();
        }
    }
}
