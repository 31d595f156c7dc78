package dev.logit.plugins.json;

import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.CategoryFeature.Level;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Feature.Gap;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.SparseTerm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Features, levels and sparse terms in the model file, in both directions. */
final class FeatureJson {
    private FeatureJson() {}

    static void writeFeatures(List<Feature> features, JsonOutput json) {
        json.openList("features");
        for (Feature feature : features) {
            json.open().text("column", feature.column());
            if (feature instanceof NumericFeature numeric) {
                writeNumeric(numeric, json);
            } else {
                writeCategory((CategoryFeature) feature, json);
            }
            writeGap(feature.gap(), json);
            json.end();
        }
        json.endList();
    }

    static void writeSparseTerms(List<SparseTerm> terms, JsonOutput json) {
        json.openList("sparse_terms");
        for (SparseTerm term : terms) {
            json.open().onOneLine().count("index", term.index()).number("mean", term.mean());
            writeEstimate(term.estimate(), json);
            json.end();
        }
        json.endList();
    }

    /** What an object stands for in the list with this key. Those of other lists stay as they are. */
    static Object readElement(String list, Fields json) {
        return switch (list) {
            case "features" -> json.finish(readFeature(json));
            case "levels" -> json.finish(readLevel(json));
            case "sparse_terms" ->
                json.finish(new SparseTerm(json.smallCount("index"), json.number("mean"), readEstimate(json)));
            default -> json;
        };
    }

    /** Adds to the open object. What does not affect scores is left out where it does not apply, as on most wide fits. */
    static void writeEstimate(@Nullable Estimate estimate, JsonOutput json) {
        if (estimate == null) {
            json.absent("coefficient");
            return;
        }
        json.number("coefficient", estimate.coefficient());
        if (estimate.stdError() != null) {
            json.number("std_error", estimate.stdError());
        }
        if (estimate.pValue() != null) {
            json.number("p_value", estimate.pValue());
        }
        if (estimate.held()) {
            json.flag("held", true);
        }
    }

    static Estimate readEstimate(Fields json) {
        return new Estimate(
                json.number("coefficient"),
                json.has("std_error") ? json.number("std_error") : null,
                json.has("p_value") ? json.number("p_value") : null,
                json.mark("held"));
    }

    private static @Nullable Estimate readEstimateOrNull(Fields json) {
        return json.takeNull("coefficient") ? null : readEstimate(json);
    }

    private static Feature readFeature(Fields json) {
        return switch (json.text("kind")) {
            case "number" -> readNumeric(json);
            case "category" -> readCategory(json);
            default -> throw json.damage("kind", "must be number or category");
        };
    }

    private static void writeNumeric(NumericFeature feature, JsonOutput json) {
        json.text("kind", "number")
                .number("mean", feature.mean())
                .number("spread", feature.spread())
                .number("min", feature.min())
                .number("max", feature.max());
        writeEstimate(feature.slope(), json);
    }

    private static NumericFeature readNumeric(Fields json) {
        return new NumericFeature(
                json.text("column"),
                json.number("mean"),
                json.number("spread"),
                json.number("min"),
                json.number("max"),
                readEstimateOrNull(json),
                readGap(json));
    }

    private static void writeCategory(CategoryFeature feature, JsonOutput json) {
        json.text("kind", "category").flag("keeps_case", feature.keepsCase()).openList("levels");
        for (Level level : feature.levels()) {
            json.open().onOneLine().text("name", level.name()).text("key", level.key());
            json.number("share", level.share());
            if (level.reference()) {
                json.flag("reference", true);
            }
            writeEstimate(level.estimate(), json);
            json.end();
        }
        json.endList();
    }

    private static CategoryFeature readCategory(Fields json) {
        try {
            return new CategoryFeature(
                    json.text("column"), json.flag("keeps_case"), json.list("levels", Level.class), readGap(json));
        } catch (IllegalArgumentException repeated) {
            throw json.damage("levels", "is wrong, since " + repeated.getMessage() + ",");
        }
    }

    private static Level readLevel(Fields json) {
        return new Level(
                json.text("name"),
                json.text("key"),
                json.number("share"),
                json.mark("reference"),
                readEstimateOrNull(json));
    }

    private static void writeGap(@Nullable Gap gap, JsonOutput json) {
        if (gap == null) {
            json.absent("gap");
            return;
        }
        writeEstimate(gap.estimate(), json.open("gap").onOneLine().number("share", gap.share()));
        json.end();
    }

    private static @Nullable Gap readGap(Fields feature) {
        if (feature.takeNull("gap")) {
            return null;
        }
        Fields json = feature.object("gap");
        return json.finish(new Gap(json.number("share"), readEstimateOrNull(json)));
    }
}
