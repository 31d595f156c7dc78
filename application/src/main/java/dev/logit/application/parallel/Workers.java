package dev.logit.application.parallel;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The calling thread and some helpers, which are started when there is work for them. */
public final class Workers implements AutoCloseable {
    private final int threads;
    private @Nullable ExecutorService helpers;

    public Workers(int threads) {
        this.threads = threads;
    }

    /** A job's next piece, or null when there are no more. Asked by one thread at a time. */
    @FunctionalInterface
    public interface Tasks {
        @Nullable
        Runnable next(long index);
    }

    /** Runs a task for each index. */
    public void forEach(int count, IntConsumer task) {
        run(Math.min(count, threads), index -> index < count ? () -> task.accept((int) index) : null);
    }

    /** Runs tasks until they run out or one fails, waits for all, and throws the failure of the earliest. */
    public void run(Tasks tasks) {
        run(threads, tasks);
    }

    @Override
    public synchronized void close() {
        if (helpers != null) {
            helpers.shutdown();
        }
    }

    private void run(int crew, Tasks tasks) {
        Job job = new Job(tasks);
        Semaphore finished = new Semaphore(0);
        for (int helper = 1; helper < crew; helper++) {
            helpers().execute(() -> {
                try {
                    job.work();
                } finally {
                    finished.release();
                }
            });
        }
        job.work();
        finished.acquireUninterruptibly(Math.max(0, crew - 1));
        job.rethrow();
    }

    private synchronized ExecutorService helpers() {
        if (helpers == null) {
            helpers = Executors.newCachedThreadPool(work -> {
                Thread thread = new Thread(work, "logit-worker");
                thread.setDaemon(true);
                return thread;
            });
        }
        return helpers;
    }

    private static final class Job {
        private final Tasks tasks;
        private long taken;
        private boolean exhausted;
        private long failedAt = Long.MAX_VALUE;
        private @Nullable Throwable failure;

        Job(Tasks tasks) {
            this.tasks = tasks;
        }

        void work() {
            long index = 0;
            try {
                while (true) {
                    Runnable task;
                    synchronized (this) {
                        if (exhausted || failure != null) {
                            return;
                        }
                        index = taken++;
                        // If asking fails, nobody may ask again.
                        exhausted = true;
                        task = tasks.next(index);
                        if (task == null) {
                            return;
                        }
                        exhausted = false;
                    }
                    task.run();
                }
            } catch (RuntimeException | Error thrown) {
                fail(index, thrown);
            }
        }

        private synchronized void fail(long index, Throwable thrown) {
            if (index < failedAt) {
                failedAt = index;
                failure = thrown;
            }
        }

        synchronized void rethrow() {
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
            if (failure instanceof Error error) {
                throw error;
            }
        }
    }
}
