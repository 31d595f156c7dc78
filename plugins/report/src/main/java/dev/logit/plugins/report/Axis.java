package dev.logit.plugins.report;

import dev.logit.domain.math.Logistic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** A range of values with its labelled ticks. */
record Axis(String label, double from, double to, List<Tick> ticks) {
    private static final double LN_10 = Math.log(10);

    record Tick(double value, String text) {}

    /** The least range with round ends that holds both values. */
    static Axis linear(String label, double low, double high) {
        return rounded(label, low, high, 0, value -> Numbers.brief(value, 5));
    }

    /** From 0, with whole ticks. */
    static Axis counts(String label, double most) {
        return rounded(
                label,
                0,
                most,
                1,
                value -> value >= 10_000 ? Numbers.brief(value / 1000, 4) + "k" : Numbers.weight(value));
    }

    /** From 0, in percent. */
    static Axis shares(String label, double most) {
        return rounded(label, 0, Math.min(1, most), 0, Axis::percent);
    }

    /** Natural logarithms, labelled with the values that they are the logarithms of. */
    static Axis logarithmic(String label, double from, double to) {
        double decades = (to - from) / LN_10;
        int[] multiples = decades <= 1.8 ? new int[] {1, 2, 5} : new int[] {1};
        int stride = (int) Math.max(1, Math.ceil(decades / 5));
        List<Tick> ticks = new ArrayList<>();
        for (int power = stride * (int) Math.floor(from / LN_10 / stride);
                power * LN_10 <= to + 1e-9;
                power += stride) {
            for (int multiple : multiples) {
                double value = power * LN_10 + Math.log(multiple);
                if (value >= from - 1e-9 && value <= to + 1e-9) {
                    ticks.add(new Tick(value, Numbers.brief(multiple * Math.pow(10, power), 1)));
                }
            }
        }
        return new Axis(label, from, to, ticks);
    }

    /** The same range of log-odds, labelled with round probabilities that keep clear of each other. */
    Axis asProbabilities(String newLabel) {
        List<Tick> kept = new ArrayList<>();
        for (double tail : new double[] {0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6, 0.25, 0.03}) {
            for (double probability : new double[] {tail, 1 - tail}) {
                double value = Logistic.logit(probability);
                boolean clear = kept.stream().allMatch(tick -> Math.abs(tick.value() - value) > (to - from) / 6);
                if (clear && value >= from && value <= to) {
                    kept.add(new Tick(value, percent(probability)));
                }
            }
        }
        return new Axis(newLabel, from, to, kept);
    }

    boolean holds(double value) {
        return value >= from && value <= to;
    }

    /** From 0 at one end to 1 at the other; a value beyond an end lies on it. */
    double fraction(double value) {
        return Math.max(0, Math.min(1, (value - from) / (to - from)));
    }

    /** The place from the left. */
    String across(double value) {
        return Numbers.place(fraction(value));
    }

    /** The place from the top. */
    String down(double value) {
        return Numbers.place(1 - fraction(value));
    }

    private static String percent(double share) {
        return Numbers.brief(100 * share, 6) + "%";
    }

    private static Axis rounded(String label, double low, double high, double leastStep, DoubleFunction<String> text) {
        double span = high > low ? high - low : 1;
        double unit = Math.pow(10, Math.floor(Math.log10(span / 5)));
        double multiple = span / 5 / unit;
        double step =
                Math.max(leastStep, unit * (multiple <= 1.01 ? 1 : multiple <= 2.01 ? 2 : multiple <= 5.01 ? 5 : 10));
        double first = Math.floor(low / step + 1e-9);
        int steps = (int) Math.max(1, Math.ceil((low + span) / step - 1e-9) - first);
        List<Tick> ticks = IntStream.rangeClosed(0, steps)
                .mapToObj(index -> new Tick((first + index) * step, text.apply((first + index) * step)))
                .toList();
        return new Axis(label, first * step, (first + steps) * step, ticks);
    }
}
