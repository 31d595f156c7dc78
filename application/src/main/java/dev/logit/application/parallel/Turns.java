package dev.logit.application.parallel;

import dev.logit.domain.error.LogitException;

/** Lets numbered tasks that run side by side do one thing in order. */
public final class Turns {
    private long current;
    private long firstAbandoned = Long.MAX_VALUE;

    public synchronized boolean isTurnOf(long task) {
        return current == task;
    }

    /** Waits until all earlier tasks are done, or ends this task if one of them failed. */
    public synchronized void await(long task) {
        try {
            while (current != task && firstAbandoned > task) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        if (current != task) {
            throw new LogitException(LogitException.Kind.CANCELLED, "Cancelled.", null);
        }
    }

    /** Ends the current turn. */
    public synchronized void pass() {
        current++;
        notifyAll();
    }

    /** Says that a task will never take its turn. */
    public synchronized void abandon(long task) {
        firstAbandoned = Math.min(firstAbandoned, task);
        notifyAll();
    }
}
