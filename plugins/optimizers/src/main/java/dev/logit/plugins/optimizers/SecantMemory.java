package dev.logit.plugins.optimizers;

import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.optimize.Penalty;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.function.UnaryOperator;

/** The last few steps with the change in gradient that each caused, which correct a rough inverse Hessian (Nocedal 1980). */
final class SecantMemory {
    private final int capacity;
    private final Deque<Pair> newestFirst = new ArrayDeque<>();

    private record Pair(double[] step, double[] change, double product) {
        Pair(double[] step, double[] change) {
            this(step, change, Vectors.dot(step, change));
        }
    }

    SecantMemory(int capacity) {
        this.capacity = capacity;
    }

    /** Remembers a step. The L2 part of the penalty counts as curvature; the L1 part has none. */
    void add(Iterate from, Iterate to, Penalty penalty) {
        double[] step = from.stepTo(to);
        double[] change = from.gradientChangeTo(to);
        for (int term = 0; term < step.length; term++) {
            change[term] += penalty.l2(term) * step[term];
        }
        remember(new Pair(step, change));
    }

    void clear() {
        newestFirst.clear();
    }

    boolean isEmpty() {
        return newestFirst.isEmpty();
    }

    /** What this memory says about some of the terms alone. */
    SecantMemory among(int[] terms) {
        SecantMemory memory = new SecantMemory(capacity);
        for (Iterator<Pair> pairs = newestFirst.descendingIterator(); pairs.hasNext(); ) {
            Pair pair = pairs.next();
            memory.remember(
                    terms.length == pair.step().length
                            ? pair
                            : new Pair(Vectors.select(pair.step(), terms), Vectors.select(pair.change(), terms)));
        }
        return memory;
    }

    /** The factor by which a rough inverse is too small along the last step. */
    double scaleOf(UnaryOperator<double[]> roughInverse) {
        Pair last = newestFirst.peekFirst();
        return last == null ? 1 : last.product() / Vectors.dot(last.change(), roughInverse.apply(last.change()));
    }

    /** The corrected inverse times a vector, by the two-loop recursion. */
    double[] solve(double[] vector, UnaryOperator<double[]> roughInverse, Kernels kernels) {
        int size = vector.length;
        double[] result = vector.clone();
        double[] shares = new double[newestFirst.size()];
        int index = 0;
        for (Pair pair : newestFirst) {
            shares[index] = kernels.dotCentred(pair.step(), 0, result, size) / pair.product();
            kernels.addCentred(pair.change(), 0, -shares[index++], result, size);
        }
        result = roughInverse.apply(result);
        for (Iterator<Pair> pairs = newestFirst.descendingIterator(); pairs.hasNext(); ) {
            Pair pair = pairs.next();
            double back = kernels.dotCentred(pair.change(), 0, result, size) / pair.product();
            kernels.addCentred(pair.step(), 0, shares[--index] - back, result, size);
        }
        return result;
    }

    private void remember(Pair pair) {
        if (pair.product() > 0) {
            if (newestFirst.size() == capacity) {
                newestFirst.removeLast();
            }
            newestFirst.addFirst(pair);
        }
    }
}
