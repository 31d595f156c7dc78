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
        return rounded(label, low, high, 0, Axis::plain);
    }

    /** Just this range, with round ticks inside it. */
    static Axis exactly(String label, double from, double to) {
        double step = roundStep((to - from) / 7);
        return new Axis(label, from, to, ticks(Math.ceil(from / step), Math.floor(to / step), step, Axis::plain));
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
        int[] multiples = decades <= 1.6 ? new int[] {1, 2, 5} : decades <= 2.6 ? new int[] {1, 3} : new int[] {1};
        int stride = (int) Math.max(1, Math.ceil(decades / 4.5));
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

    /** In characters. */
    int widestTick() {
        return ticks.stream().mapToInt(tick -> tick.text().length()).max().orElse(0);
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

    private static String plain(double value) {
        return Numbers.brief(value, 5);
    }

    private static Axis rounded(String label, double low, double high, double leastStep, DoubleFunction<String> text) {
        double span = high > low ? high - low : 1;
        double step = Math.max(leastStep, roundStep(span / 5));
        double first = Math.floor(low / step + 1e-9);
        double last = Math.max(first + 1, Math.ceil((low + span) / step - 1e-9));
        return new Axis(label, first * step, last * step, ticks(first, last, step, text));
    }

    /** The next of 1, 2, 5, 10, 20 and so on, at any scale. */
    private static double roundStep(double least) {
        double unit = Math.pow(10, Math.floor(Math.log10(least)));
        double multiple = least / unit;
        return unit * (multiple <= 1.01 ? 1 : multiple <= 2.01 ? 2 : multiple <= 5.01 ? 5 : 10);
    }

    private static List<Tick> ticks(double first, double last, double step, DoubleFunction<String> text) {
        return IntStream.rangeClosed(0, (int) (last - first))
                .mapToDouble(index -> (first + index) * step)
                .mapToObj(value -> new Tick(value, text.apply(value)))
                .toList();
    }
}
