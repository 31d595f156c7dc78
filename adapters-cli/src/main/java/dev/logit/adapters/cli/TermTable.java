package dev.logit.adapters.cli;

import dev.logit.domain.error.Wording;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The coefficient table. Of a wide model it shows the strongest terms, still in the order of their columns. */
final class TermTable {
    private static final int MOST_IN_FULL = 100;
    private static final int STRONGEST = 40;

    private final Model model;
    private final List<Term> terms;
    private final boolean hasErrors;
    private final boolean complete;

    TermTable(Model model, boolean complete) {
        this.model = model;
        this.terms = model.terms();
        this.hasErrors = model.intercept().stdError() != null;
        this.complete = complete || terms.size() <= MOST_IN_FULL;
    }

    void addTo(Page page) {
        List<Term> shown = complete ? terms : strongest();
        page.table(
                hasErrors
                        ? List.of("term", "coefficient", "std. error", "odds ratio", "95% interval", "p-value")
                        : List.of("term", "coefficient", "odds ratio", ""),
                shown.stream().map(this::row).toList());
        if (!complete) {
            long zeros = terms.stream()
                    .filter(term -> term.estimate().coefficient() == 0)
                    .count();
            page.paragraph("These are the intercept and the " + (shown.size() - 1) + " strongest of "
                    + Wording.count(terms.size() - 1, "term")
                    + (zeros == 0 ? "" : ", " + Wording.number(zeros) + " of which are zero")
                    + ". --all-terms or --json lists them all.");
        }
        if (shown.stream().anyMatch(term -> term.estimate().held())) {
            page.paragraph("A held term is kept finite by a unit normal prior, and has no p-value.");
        }
        references(shown, page);
    }

    private List<String> row(Term term) {
        Estimate estimate = term.estimate();
        String coefficient = estimate.coefficient() == 0 ? "0" : Figures.number(estimate.coefficient());
        String oddsRatio = Figures.ratio(estimate.oddsRatio());
        String held = estimate.held() ? "held" : "";
        if (!hasErrors) {
            return List.of(term.name(), coefficient, oddsRatio, held);
        }
        Double low = estimate.ciLow();
        Double high = estimate.ciHigh();
        return List.of(
                term.name(),
                coefficient,
                estimate.stdError() == null ? "" : Figures.number(estimate.stdError()),
                oddsRatio,
                low == null || high == null ? "" : Figures.bound(low) + " to " + Figures.bound(high),
                estimate.pValue() == null ? held : Figures.pValue(estimate.pValue()));
    }

    private List<Term> strongest() {
        Queue<Integer> weakestFirst = new PriorityQueue<>(Comparator.comparingDouble(at -> strength(terms.get(at))));
        for (int at = 1; at < terms.size(); at++) {
            double bar = weakestFirst.size() < STRONGEST ? 0 : strength(terms.get(weakestFirst.element()));
            if (strength(terms.get(at)) > bar) {
                weakestFirst.add(at);
                if (weakestFirst.size() > STRONGEST) {
                    weakestFirst.remove();
                }
            }
        }
        return Stream.concat(Stream.of(0), weakestFirst.stream().sorted())
                .map(terms::get)
                .toList();
    }

    /** In standard errors or, without those, in log-odds per standard deviation: a column's unit does not count. */
    private static double strength(Term term) {
        Estimate estimate = term.estimate();
        double size = Math.abs(estimate.coefficient());
        if (estimate.stdError() != null) {
            return size / estimate.stdError();
        }
        return term.spread() == null ? size : size * term.spread();
    }

    private void references(List<Term> shown, Page page) {
        Set<@Nullable String> columns = new HashSet<>();
        shown.forEach(term -> columns.add(term.column()));
        List<String> references = new ArrayList<>();
        for (Feature feature : model.features()) {
            if (feature instanceof CategoryFeature category && columns.contains(category.column())) {
                references.add(category.levels().stream()
                        .filter(CategoryFeature.Level::reference)
                        .map(level -> Term.levelName(category.column(), level.name()))
                        .findAny()
                        .orElse(Term.gapName(category.column())));
            }
        }
        if (!references.isEmpty()) {
            page.paragraph("Levels are compared with " + String.join(", ", references) + ".");
        }
    }
}
