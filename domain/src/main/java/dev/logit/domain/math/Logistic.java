package dev.logit.domain.math;

/** The logistic function and its losses, accurate for every finite log-odds. */
public final class Logistic {
    private Logistic() {}

    /** The probability {@code 1 / (1 + e^-z)}. */
    public static double sigmoid(double logOdds) {
        // exp never receives a positive argument, so the lower tail keeps its digits down to 1e-308.
        double tail = Math.exp(-Math.abs(logOdds));
        return (logOdds >= 0 ? 1 : tail) / (1 + tail);
    }

    /** The log-odds {@code ln(p / (1 - p))}. */
    public static double logit(double probability) {
        if (probability > 0.25 && probability < 0.75) {
            // Near one half the two logarithms below would cancel; 2p - 1 is exact here.
            return Math.log1p((2 * probability - 1) / (1 - probability));
        }
        return Math.log(probability) - Math.log1p(-probability);
    }

    /**
     * The loss {@code -(y ln p + (1 - y) ln(1 - p))}.
     *
     * @param label 1, 0, or the share of successes among trials
     */
    public static double logLoss(double label, double logOdds) {
        double against = logOdds >= 0 ? (1 - label) * logOdds : -label * logOdds;
        return against + Math.log1p(Math.exp(-Math.abs(logOdds)));
    }

    /** The loss {@code (y - p)²}; for a share of successes, its mean over the trials. */
    public static double squaredError(double label, double logOdds) {
        double missIfPositive = sigmoid(-logOdds);
        double missIfNegative = sigmoid(logOdds);
        return label * missIfPositive * missIfPositive + (1 - label) * missIfNegative * missIfNegative;
    }

    /** The cost J: the weighted mean of the rows' log losses. */
    public static double cost(double[] labels, double[] logOdds, double[] weights) {
        Sum loss = new Sum();
        Sum weight = new Sum();
        for (int row = 0; row < labels.length; row++) {
            loss.add(weights[row] * logLoss(labels[row], logOdds[row]));
            weight.add(weights[row]);
        }
        return loss.value() / weight.value();
    }
}
