package dev.logit.plugins.json;

import dev.logit.domain.metrics.Confusion;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.metrics.Metrics;
import dev.logit.domain.metrics.Metrics.Decile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A set of metrics in the model file, in both directions. */
final class MetricsJson {
    private MetricsJson() {}

    static void write(Metrics metrics, JsonOutput json) {
        json.open("metrics").count("rows", metrics.rows()).open("values");
        for (Map.Entry<Metric, Double> value : new TreeMap<>(metrics.values()).entrySet()) {
            json.number(value.getKey().key(), value.getValue());
        }
        json.end();
        json.open("undefined");
        for (Map.Entry<Metric, String> reason : new TreeMap<>(metrics.undefined()).entrySet()) {
            json.text(reason.getKey().key(), reason.getValue());
        }
        json.end();
        writeConfusion(metrics.confusion(), json);
        json.openList("deciles");
        for (Decile decile : metrics.deciles()) {
            writeDecile(decile, json);
        }
        json.endList();
        json.end();
    }

    static Metrics read(Fields json) {
        Map<Metric, Double> values = new EnumMap<>(Metric.class);
        Fields numbers = json.object("values");
        for (String key : numbers.keys()) {
            values.put(numbers.constant(key, Metric.class), numbers.number(key));
        }
        Map<Metric, String> undefined = new EnumMap<>(Metric.class);
        Fields reasons = json.object("undefined");
        for (String key : reasons.keys()) {
            undefined.put(reasons.constant(key, Metric.class), reasons.text(key));
        }
        List<Decile> deciles = new ArrayList<>();
        for (Fields decile : json.list("deciles", Fields.class)) {
            deciles.add(readDecile(decile));
        }
        return json.finish(
                new Metrics(json.count("rows"), values, undefined, readConfusion(json.object("confusion")), deciles));
    }

    private static void writeConfusion(Confusion confusion, JsonOutput json) {
        json.open("confusion")
                .number("threshold", confusion.threshold())
                .number("true_positives", confusion.truePositives())
                .number("false_positives", confusion.falsePositives())
                .number("false_negatives", confusion.falseNegatives())
                .number("true_negatives", confusion.trueNegatives())
                .end();
    }

    private static Confusion readConfusion(Fields json) {
        return json.finish(new Confusion(
                json.number("threshold"),
                json.number("true_positives"),
                json.number("false_positives"),
                json.number("false_negatives"),
                json.number("true_negatives")));
    }

    private static void writeDecile(Decile decile, JsonOutput json) {
        json.open()
                .onOneLine()
                .number("weight", decile.weight())
                .number("predicted", decile.predicted())
                .number("observed", decile.observed())
                .numberOrNull("lift", decile.lift())
                .end();
    }

    private static Decile readDecile(Fields json) {
        return json.finish(new Decile(
                json.number("weight"), json.number("predicted"), json.number("observed"), json.numberOrNull("lift")));
    }
}
