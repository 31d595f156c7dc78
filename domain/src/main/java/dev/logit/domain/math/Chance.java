package dev.logit.domain.math;

import dev.logit.domain.error.LogitException;

/** One chance on its three scales. Each factory keeps its own scale exact. */
public record Chance(double odds, double probability, double logOdds) {
    /** Odds such as 5:3. */
    public static Chance ofOdds(double inFavour, double against) {
        if (!(inFavour > 0 && against > 0 && Double.isFinite(inFavour) && Double.isFinite(against))) {
            throw LogitException.usage("Odds are two positive numbers, such as 5:3.");
        }
        double odds = inFavour / against;
        boolean representable = odds >= Double.MIN_NORMAL && Double.isFinite(odds);
        double logOdds = representable ? Math.log(odds) : Math.log(inFavour) - Math.log(against);
        return new Chance(odds, representable ? odds / (1 + odds) : Logistic.sigmoid(logOdds), logOdds);
    }

    public static Chance ofProbability(double probability) {
        if (!(probability > 0 && probability < 1)) {
            throw LogitException.usage("A probability has finite log-odds only between 0 and 1, such as 0.625.");
        }
        return new Chance(probability / (1 - probability), probability, Logistic.logit(probability));
    }

    public static Chance ofLogOdds(double logOdds) {
        if (!Double.isFinite(logOdds)) {
            throw LogitException.usage("Log-odds are a finite number, such as -1.79.");
        }
        return new Chance(Math.exp(logOdds), Logistic.sigmoid(logOdds), logOdds);
    }
}
