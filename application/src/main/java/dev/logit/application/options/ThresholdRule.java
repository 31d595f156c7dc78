package dev.logit.application.options;

import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.metrics.Confusion;

/** How the probability is chosen from which a row is predicted positive. */
public sealed interface ThresholdRule {
    ThresholdRule HALF = new Fixed(0.5);

    /** Reads {@code P}, {@code f1}, {@code youden} or {@code cost:FP,FN}. */
    static ThresholdRule parse(String text) {
        String rule = Words.fold(text);
        try {
            if (rule.startsWith("cost:") && rule.contains(",")) {
                int comma = rule.indexOf(',');
                return new Cost(
                        Double.parseDouble(rule.substring("cost:".length(), comma)),
                        Double.parseDouble(rule.substring(comma + 1)));
            }
            return switch (rule) {
                case "f1" -> new F1();
                case "youden" -> new Youden();
                default -> new Fixed(Double.parseDouble(rule));
            };
        } catch (NumberFormatException notANumber) {
            throw LogitException.usage(
                    "--threshold takes a probability, f1, youden or cost:FP,FN, not " + Wording.quote(text) + ".");
        }
    }

    /** A given probability. */
    record Fixed(double probability) implements ThresholdRule {
        public Fixed {
            if (!(probability >= 0 && probability <= 1)) {
                throw LogitException.usage("--threshold takes a probability from 0 to 1, not " + probability + ".");
            }
        }
    }

    /** The threshold at which some merit is greatest on validation rows. */
    sealed interface Tuned extends ThresholdRule {
        double merit(Confusion outcome);

        /** What is sought, as in "the greatest F1". */
        String aim();
    }

    /** The harmonic mean of precision and recall. */
    record F1() implements Tuned {
        @Override
        public double merit(Confusion outcome) {
            return 2 * outcome.truePositives() / (outcome.flagged() + outcome.positives());
        }

        @Override
        public String aim() {
            return "the greatest F1";
        }
    }

    /** Recall less the rate of false alarms. */
    record Youden() implements Tuned {
        @Override
        public double merit(Confusion outcome) {
            return outcome.truePositives() / outcome.positives() - outcome.falsePositives() / outcome.negatives();
        }

        @Override
        public String aim() {
            return "the greatest Youden's J";
        }
    }

    /** The least total cost, given what each kind of mistake costs. */
    record Cost(double falsePositive, double falseNegative) implements Tuned {
        public Cost {
            if (!(falsePositive > 0 && falseNegative > 0 && Double.isFinite(falsePositive + falseNegative))) {
                throw LogitException.usage("--threshold cost:FP,FN takes two positive costs, such as cost:1,20.");
            }
        }

        @Override
        public double merit(Confusion outcome) {
            return -falsePositive * outcome.falsePositives() - falseNegative * outcome.falseNegatives();
        }

        @Override
        public String aim() {
            return "the least cost at %s for a false positive and %s for a false negative"
                    .formatted(LevelKeys.spell(falsePositive), LevelKeys.spell(falseNegative));
        }
    }
}
