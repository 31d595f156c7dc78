package dev.logit.application.progress;

/** Wall-clock seconds since it was made. */
public final class Stopwatch {
    private final long start = System.nanoTime();
    private double lapStart;

    /** The seconds since the last lap. */
    public double lap() {
        double before = lapStart;
        lapStart = total();
        return lapStart - before;
    }

    public double total() {
        return (System.nanoTime() - start) / 1e9;
    }
}
