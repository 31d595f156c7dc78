package dev.logit.domain.math;

import java.io.Serializable;

/** A running sum that keeps what rounding drops (Knuth's two-sum), so a billion rows cost no digits. */
public final class Sum implements Serializable {
    private double total;
    private double dropped;

    public void add(double value) {
        double next = total + value;
        double taken = next - total;
        dropped += (total - (next - taken)) + (value - taken);
        total = next;
    }

    public void add(Sum other) {
        add(other.total);
        dropped += other.dropped;
    }

    public double value() {
        return Double.isFinite(total) ? total + dropped : total;
    }
}
