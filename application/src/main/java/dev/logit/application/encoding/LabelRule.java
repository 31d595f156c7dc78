package dev.logit.application.encoding;

import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.model.Outcome;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which of the target's values counts as 1.
 *
 * @param byRarity whether it was chosen only for being the rarer of two
 */
record LabelRule(Levels labels, int positive, boolean byRarity) {
    /** Each positive word with its opposites. */
    private static final Map<String, Set<String>> OPPOSITES = Map.of(
            "1", Set.of("0", "-1"),
            "true", Set.of("false"),
            "t", Set.of("f"),
            "yes", Set.of("no"),
            "y", Set.of("n"),
            "positive", Set.of("negative"),
            "pos", Set.of("neg"),
            "+", Set.of("-"));

    static LabelRule of(String target, Levels labels, @Nullable String chosen) {
        if (labels.size() == 1) {
            throw LogitException.data("The target %s has only one value: %s. A model needs rows with both labels."
                    .formatted(target, describe(labels)));
        }
        if (chosen != null) {
            int code = find(labels, chosen);
            if (code < 0) {
                throw LogitException.data("The target %s has no value %s for --positive. Its values: %s."
                        .formatted(target, Wording.quote(chosen), describe(labels)));
            }
            return new LabelRule(labels, code, false);
        }
        if (labels.size() > 2) {
            throw LogitException.data("The target %s has %s: %s. Name the one to predict with --positive."
                    .formatted(target, Wording.count(labels.size(), "value"), describe(labels)));
        }
        for (int code = 0; code < 2; code++) {
            if (OPPOSITES.getOrDefault(folded(labels, code), Set.of()).contains(folded(labels, 1 - code))) {
                return new LabelRule(labels, code, false);
            }
        }
        return new LabelRule(labels, labels.counts()[0] < labels.counts()[1] ? 0 : 1, true);
    }

    /** The rule with the other of two labels as the positive one. */
    LabelRule flipped() {
        return new LabelRule(labels, 1 - positive, byRarity);
    }

    /** Whether, by these total weights, the other label is the rarer; on a tie the last in order is. */
    boolean shouldFlip(double positiveWeight, double negativeWeight) {
        return byRarity && (positiveWeight > negativeWeight || (positiveWeight == negativeWeight && positive == 0));
    }

    Outcome outcome(String target) {
        String name = labels.names().get(positive);
        return labels.size() == 2
                ? new Outcome(target, name, labels.names().get(1 - positive), null)
                : Outcome.againstTheRest(target, name);
    }

    /** A database may store as true what its CSV export calls t or 1. */
    private static int find(Levels labels, String chosen) {
        int code = labels.find(chosen);
        for (int other = 0; code < 0 && other < labels.size(); other++) {
            if (Labels.areSameTruth(Words.fold(chosen), folded(labels, other))) {
                code = other;
            }
        }
        return code;
    }

    private static String folded(Levels labels, int code) {
        return Words.fold(labels.keys().get(code));
    }

    /** The commonest values with their counts. */
    private static String describe(Levels labels) {
        return Wording.list(IntStream.range(0, labels.size())
                .boxed()
                .sorted(Comparator.comparingLong(code -> -labels.counts()[code]))
                .map(code -> labels.names().get(code) + " (" + Wording.count(labels.counts()[code], "row") + ")")
                .toList());
    }
}
