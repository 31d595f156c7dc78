package dev.logit.application.objective;

import dev.logit.application.design.Design;
import dev.logit.application.design.Layout;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.metrics.Scores;

/**
 * Scores encoded blocks with the coefficients of one fit.
 *
 * @param coefficients by slot
 */
public record BlockScorer(Layout layout, double[] coefficients, Kernels kernels)
        implements Dataset.Transform<Block, Scores> {
    public static BlockScorer of(Design design, double[] coefficients, Kernels kernels) {
        return new BlockScorer(design.layout(), design.toScoringSlots(coefficients), kernels);
    }

    @Override
    public Scores apply(Block block) {
        return new Scores(
                new BlockMatrix(layout, block, kernels).margins(coefficients), block.labels(), block.weights());
    }
}
