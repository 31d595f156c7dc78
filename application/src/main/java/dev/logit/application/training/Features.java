package dev.logit.application.training;

import static java.util.Objects.requireNonNull;

import dev.logit.application.design.Design;
import dev.logit.application.design.DesignTerm;
import dev.logit.application.design.LabelWeights;
import dev.logit.application.design.NumberStatistics;
import dev.logit.application.encoding.Levels;
import dev.logit.application.encoding.Schema;
import dev.logit.application.encoding.Variable;
import dev.logit.application.fitting.Setup;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.SparseTerm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Regroups a design's terms by source column, as a model keeps them. */
final class Features {
    private final Setup setup;
    private final Map<Integer, Estimate> bySlot = new HashMap<>();
    private final Map<Integer, List<DesignTerm>> byPosition = new HashMap<>();
    private final List<SparseTerm> sparse = new ArrayList<>();

    Features(Setup setup, List<Estimate> estimates) {
        this.setup = setup;
        List<DesignTerm> terms = setup.design().terms();
        for (int index = 1; index < terms.size(); index++) {
            DesignTerm term = terms.get(index);
            if (term.variable() == null) {
                sparse.add(new SparseTerm(term.code(), term.mean(), estimates.get(index)));
            } else {
                bySlot.put(term.slot(), estimates.get(index));
                byPosition
                        .computeIfAbsent(term.variable().position(), position -> new ArrayList<>())
                        .add(term);
            }
        }
    }

    /** Those of the columns that have a term. */
    List<Feature> of(Schema schema) {
        Map<Integer, Design.Category> categories = new HashMap<>();
        setup.design()
                .categories()
                .forEach(category -> categories.put(category.variable().position(), category));
        List<Feature> features = new ArrayList<>();
        for (Variable variable : schema.variables()) {
            List<DesignTerm> terms = byPosition.get(variable.position());
            Design.Category category = categories.get(variable.position());
            if (terms != null) {
                features.add(category == null ? numeric(variable, terms) : category(category));
            }
        }
        return features;
    }

    List<SparseTerm> sparse() {
        return sparse;
    }

    private Feature numeric(Variable variable, List<DesignTerm> terms) {
        NumberStatistics numbers = setup.statistics().numbers(variable.lane());
        Estimate slope = null;
        Estimate flag = null;
        for (DesignTerm term : terms) {
            if (term.kind() == DesignTerm.Kind.VALUE) {
                slope = bySlot.get(term.slot());
            } else {
                flag = bySlot.get(term.slot());
            }
        }
        Feature.Gap gap = numbers.gapShare() > 0 ? new Feature.Gap(numbers.gapShare(), flag) : null;
        return new NumericFeature(
                variable.name(), numbers.mean(), numbers.spread(), numbers.min(), numbers.max(), slope, gap);
    }

    private Feature category(Design.Category category) {
        Levels levels = requireNonNull(category.variable().levels());
        LabelWeights weights = category.weights();
        double total = 0;
        for (int code = 0; code < weights.size(); code++) {
            total += weights.weight(code);
        }
        List<CategoryFeature.Level> seen = new ArrayList<>();
        for (int code = 0; code < levels.size(); code++) {
            if (weights.weight(code) > 0) {
                seen.add(new CategoryFeature.Level(
                        levels.names().get(code),
                        levels.keys().get(code),
                        weights.weight(code) / total,
                        code == category.reference(),
                        bySlot.get(category.firstSlot() + code)));
            }
        }
        double gapWeight = weights.weight(levels.gapCode());
        Feature.Gap gap = gapWeight > 0
                ? new Feature.Gap(gapWeight / total, bySlot.get(category.firstSlot() + levels.gapCode()))
                : null;
        return new CategoryFeature(category.variable().name(), levels.keepsCase(), seen, gap);
    }
}
