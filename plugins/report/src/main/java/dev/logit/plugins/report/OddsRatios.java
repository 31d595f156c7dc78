package dev.logit.plugins.report;

import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;

/**
 * The table of terms with its forest plot, the most influential first.
 *
 * @param zeros how many terms are exactly zero, and so have no line
 */
record OddsRatios(Listing<Line> lines, Axis axis, long zeros, boolean hasIntervals, boolean hasNumbers) {
    // Past a thousandfold, one runaway term would squeeze all others onto the line of no effect.
    private static final double WIDEST = Math.log(1000);
    private static final double NARROWEST = Math.log(2);

    /** A figure and the small print below it. */
    record Cell(String figure, String aside) {}

    /**
     * One term.
     *
     * @param centre the logarithm of the odds ratio that is plotted
     * @param margin half the width of its interval; 0 without one
     */
    record Line(
            String name,
            String context,
            boolean held,
            double centre,
            double margin,
            Cell perUnit,
            Cell perDeviation,
            Cell coefficient,
            String pValue) {
        /** The style of its mark: by direction, and muted where the interval includes no effect. */
        String style() {
            return Math.abs(centre) <= margin ? "guide" : centre > 0 ? "positive" : "negative";
        }
    }

    static OddsRatios of(Model model) {
        // The earlier of two equal terms wins, so the order does not depend on the heap.
        record Ranked(long position, double influence, Effect effect) {}
        Comparator<Ranked> strongestFirst =
                Comparator.comparingDouble(Ranked::influence).reversed().thenComparingLong(Ranked::position);
        PriorityQueue<Ranked> strongest = new PriorityQueue<>(strongestFirst.reversed());
        long zeros = 0;
        long others = 0;
        for (Iterator<Effect> all = Effect.all(model).iterator(); all.hasNext(); ) {
            Effect effect = all.next();
            if (effect.estimate().coefficient() == 0 && effect.estimate().stdError() == null) {
                zeros++;
                continue;
            }
            strongest.add(new Ranked(others++, effect.influence(), effect));
            if (strongest.size() > Listing.MOST) {
                strongest.remove();
            }
        }
        List<Effect> kept =
                strongest.stream().sorted(strongestFirst).map(Ranked::effect).toList();
        Listing<Line> lines = Listing.of(kept, others, OddsRatios::line);
        return new OddsRatios(
                lines,
                axis(lines.open()),
                zeros,
                kept.stream().anyMatch(effect -> effect.estimate().stdError() != null),
                kept.stream().anyMatch(effect -> effect.spread() != null));
    }

    private static Line line(Effect effect) {
        Estimate estimate = effect.estimate();
        String context = "";
        if (effect.reference() != null) {
            context = Numbers.percent(effect.share()) + " of rows, against " + effect.reference();
        } else if (effect.spread() != null) {
            context = "plotted per SD of " + Numbers.significant(effect.spread(), 3);
        }
        return new Line(
                effect.name(),
                context,
                estimate.held(),
                estimate.coefficient() * effect.step(),
                Objects.requireNonNullElse(estimate.margin(), 0.0) * effect.step(),
                ratio(estimate, 1),
                effect.spread() == null ? new Cell("", "") : ratio(estimate, effect.spread()),
                new Cell(
                        Numbers.significant(estimate.coefficient(), 4),
                        estimate.stdError() == null ? "" : "SE " + Numbers.significant(estimate.stdError(), 3)),
                Numbers.pValue(estimate.pValue()));
    }

    private static Cell ratio(Estimate estimate, double step) {
        double centre = estimate.coefficient() * step;
        Double margin = estimate.margin();
        return new Cell(
                Numbers.ratio(centre),
                margin == null
                        ? ""
                        : Numbers.ratio(centre - margin * step) + " to " + Numbers.ratio(centre + margin * step));
    }

    // Wide enough for every estimate in view, and for intervals up to one doubling beyond them.
    private static Axis axis(List<Line> lines) {
        double from = -NARROWEST;
        double to = NARROWEST;
        for (Line line : lines) {
            double reach = Math.min(line.margin(), NARROWEST) + 0.1;
            from = Math.min(from, line.centre() - reach);
            to = Math.max(to, line.centre() + reach);
        }
        return Axis.logarithmic("Odds ratio", Math.max(from, -WIDEST), Math.min(to, WIDEST));
    }
}
