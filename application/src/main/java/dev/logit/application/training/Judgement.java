package dev.logit.application.training;

import static java.util.Objects.requireNonNull;

import dev.logit.application.objective.BlockScorer;
import dev.logit.application.options.Recipe;
import dev.logit.application.options.ThresholdRule;
import dev.logit.application.report.Warnings;
import dev.logit.application.validation.Partition;
import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.metrics.Assessment;
import dev.logit.domain.metrics.Assessor;
import dev.logit.domain.metrics.Scores;
import org.jspecify.annotations.Nullable;

/**
 * A fit's threshold, and its metrics on the rows that it saw and on rows that it did not.
 *
 * @param validation null if no rows were kept from it
 * @param method how the validation rows were made, in words
 */
record Judgement(
        double threshold, Assessment training, @Nullable Assessment validation, String method) {
    /**
     * Judges a fit. A threshold is tuned on the folds if there are any, which leaves the holdout untouched.
     *
     * @param outOfFold null without cross-validation
     */
    static Judgement of(Recipe recipe, Partition partition, BlockScorer scorer, @Nullable Dataset<Scores> outOfFold) {
        Kernels kernels = scorer.kernels();
        Dataset<Scores> holdout = recipe.holdout() > 0 ? partition.holdout().map(scorer) : null;
        double threshold = recipe.threshold() instanceof ThresholdRule.Tuned rule
                ? Assessor.bestThreshold(requireNonNull(outOfFold == null ? holdout : outOfFold), rule::merit, kernels)
                : ((ThresholdRule.Fixed) recipe.threshold()).probability();
        Dataset<Scores> unseen = holdout == null ? outOfFold : holdout;
        return new Judgement(
                threshold,
                Assessor.assess(partition.training().blocks().map(scorer), threshold, kernels),
                unseen == null ? null : Assessor.assess(unseen, threshold, kernels),
                method(recipe));
    }

    private static String method(Recipe recipe) {
        boolean tuned = recipe.threshold() instanceof ThresholdRule.Tuned;
        String grouped = recipe.columns().group() == null
                ? ""
                : " by " + recipe.columns().group();
        if (recipe.holdout() > 0) {
            String share = LevelKeys.spell(Math.round(recipe.holdout() * 1e4) / 100.0);
            return share + "% holdout" + grouped + Warnings.alsoChose(false, tuned && recipe.folds() == 0);
        }
        return recipe.folds() + "-fold cross-validation" + grouped
                + Warnings.alsoChose(recipe.fit().choosesLambda(), tuned);
    }
}
