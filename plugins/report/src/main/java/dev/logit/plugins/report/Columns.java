package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.domain.error.Wording;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.LeftOut;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The source's columns in the model, the most influential first, with what was decided about each. */
final class Columns {
    private Columns() {}

    /**
     * One column.
     *
     * @param influence the standard deviation, over the training rows, of what it adds to the log-odds
     */
    record Line(String name, String kind, String details, double influence) {}

    static Listing<Line> of(Model model) {
        record Ranked(Feature feature, double influence) {}
        List<Ranked> ranked = model.features().stream()
                .map(feature -> new Ranked(feature, influence(feature)))
                .sorted(Comparator.comparingDouble(Ranked::influence).reversed())
                .toList();
        return Listing.of(ranked, column -> line(column.feature(), column.influence()));
    }

    /** Every decision that was put into words, from training and then from this run. */
    static List<String> notices(Findings findings) {
        return Stream.concat(findings.model().summary().notices().stream(), findings.notices().stream())
                .distinct()
                .toList();
    }

    static String describe(LeftOut leftOut) {
        return Names.name(leftOut.name()) + " (" + leftOut.reason().key() + "): "
                + leftOut.reason().explanation() + ".";
    }

    private static double influence(Feature feature) {
        double gaps = feature.gap() == null ? 0 : feature.gap().share();
        double variance = gaps * Math.pow(feature.gapEffect(), 2);
        if (feature instanceof NumericFeature number) {
            // Gaps are filled with the mean, so the value and its flag are uncorrelated.
            variance += Math.pow(number.coefficient() * number.spread(), 2)
                    + (1 - gaps) * Math.pow(number.presentEffect(), 2);
        } else if (feature instanceof CategoryFeature category) {
            for (int level = 0; level < category.levels().size(); level++) {
                variance += category.levels().get(level).share() * Math.pow(category.effect(level), 2);
            }
        }
        return Math.sqrt(variance);
    }

    private static Line line(Feature feature, double influence) {
        List<String> details = new ArrayList<>();
        String gaps =
                feature.gap() == null ? null : Numbers.percent(feature.gap().share()) + " gaps";
        if (feature instanceof NumericFeature number) {
            details.add(
                    number.slope() == null
                            ? "only its gaps are used"
                            : "mean " + Numbers.brief(number.mean(), 4) + ", SD " + Numbers.brief(number.spread(), 4));
            if (gaps != null) {
                details.add(gaps + ", filled with the mean" + (hasGapTerm(feature) ? " and flagged" : ""));
            }
        } else if (feature instanceof CategoryFeature category) {
            details.add(Wording.count(category.levels().size(), "level") + ", against " + Effect.referenceOf(category));
            if (gaps != null) {
                details.add(gaps + ", a level of their own");
            }
            if (category.keepsCase()) {
                details.add("case matters");
            }
        }
        long held =
                feature.terms().stream().filter(term -> term.estimate().held()).count();
        if (held > 0) {
            details.add(Wording.count(held, "term") + " held");
        }
        String kind = feature instanceof NumericFeature ? "number" : "category";
        return new Line(Names.name(feature.column()), kind, String.join("; ", details), influence);
    }

    private static boolean hasGapTerm(Feature feature) {
        return feature.gap() != null && feature.gap().estimate() != null;
    }
}
