package dev.logit.plugins.json;

import dev.logit.domain.cell.Words;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.Provenance;
import dev.logit.domain.model.SparseTerm;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The top level of the model file, in both directions. */
final class ModelJson {
    private ModelJson() {}

    static void write(Model model, JsonOutput json) {
        Outcome outcome = model.outcome();
        json.open()
                .count("format_version", JsonModelFormat.VERSION)
                .text("target", outcome.target())
                .text("positive", outcome.positive())
                .text("negative", outcome.negative())
                .text("trials", outcome.trials())
                .number("threshold", model.threshold())
                .text("offset", model.offset())
                .texts("na", new TreeSet<>(model.words().extraGaps()))
                .number("average_log_odds", model.averageLogOdds());
        FeatureJson.writeEstimate(model.intercept(), json.open("intercept").onOneLine());
        json.end();
        FeatureJson.writeFeatures(model.features(), json);
        FeatureJson.writeSparseTerms(model.sparseTerms(), json);
        SummaryJson.write(model.summary(), json);
        writeProvenance(model.provenance(), json);
        json.end();
    }

    static Model read(Fields json) {
        Fields intercept = json.object("intercept");
        return json.finish(new Model(
                new Outcome(
                        json.text("target"), json.text("positive"), json.text("negative"), json.textOrNull("trials")),
                json.number("average_log_odds"),
                intercept.finish(FeatureJson.readEstimate(intercept)),
                json.list("features", Feature.class),
                json.list("sparse_terms", SparseTerm.class),
                json.textOrNull("offset"),
                new Words(Set.copyOf(json.list("na", String.class))),
                json.number("threshold"),
                SummaryJson.read(json.object("summary")),
                readProvenance(json.object("provenance"))));
    }

    private static void writeProvenance(Provenance provenance, JsonOutput json) {
        json.open("provenance")
                .text("product_version", provenance.productVersion())
                .text("source", provenance.source())
                .count("rows", provenance.rows())
                .text("kernels", provenance.kernels())
                .open("options");
        for (Map.Entry<String, String> option : provenance.options().entrySet()) {
            json.text(option.getKey(), option.getValue());
        }
        json.end();
        json.end();
    }

    private static Provenance readProvenance(Fields json) {
        Fields given = json.object("options");
        Map<String, String> options = new HashMap<>();
        for (String key : given.keys()) {
            options.put(key, given.text(key));
        }
        return json.finish(new Provenance(
                json.text("product_version"), json.text("source"), json.count("rows"), json.text("kernels"), options));
    }
}
