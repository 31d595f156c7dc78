package dev.logit.application.validation;

import dev.logit.application.encoding.Schema;
import dev.logit.application.fitting.Fitter;
import dev.logit.application.fitting.Optimizers;
import dev.logit.application.fitting.Preparation;
import dev.logit.application.objective.BlockScorer;
import dev.logit.application.options.FitChoices;
import dev.logit.application.progress.Progress;
import dev.logit.application.report.Findings;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.metrics.Scores;
import java.util.ArrayList;
import java.util.List;

/** Fits the rows outside each fold from scratch: means, scales, references and held terms are all the fold's own. */
public final class CrossValidation {
    private static final int PATH_STEPS = 100;

    /** The path ends early once its loss has been clearly past its least for this many steps. */
    private static final int PATIENCE = 15;

    private static final double CLEARLY_WORSE = 1.02;

    private final Schema schema;
    private final Partition partition;
    private final FitChoices choices;
    private final Optimizers optimizers;
    private final Kernels kernels;
    private final Progress progress;

    /**
     * What cross-validation found.
     *
     * @param scores of every training row, out of fold
     * @param lambda the strength that they were made with
     */
    public record Result(Dataset<Scores> scores, double lambda, List<Findings.PathStep> path) {}

    public CrossValidation(
            Schema schema,
            Partition partition,
            FitChoices choices,
            Optimizers optimizers,
            Kernels kernels,
            Progress progress) {
        this.schema = schema;
        this.partition = partition;
        // A fold can be separated where the whole is not, which is no reason to refuse the whole.
        this.choices = choices.penalty() == FitChoices.PenaltyKind.NONE
                ? choices.withPenalty(FitChoices.PenaltyKind.AUTO)
                : choices;
        this.optimizers = optimizers;
        this.kernels = kernels;
        this.progress = progress;
    }

    /** Validates at a given strength of the named penalty, if there is one. */
    public Result at(double lambda) {
        List<BlockScorer> scorers = new ArrayList<>();
        for (int fold = 0; fold < partition.folds(); fold++) {
            Fitter fitter = fitter(fold);
            scorers.add(BlockScorer.of(
                    fitter.setup().design(), fitter.fit(lambda, Progress.NONE).coefficients(), kernels));
            progress.advanced(Progress.Stage.VALIDATING, fold + 1, partition.folds());
        }
        return new Result(partition.training().blocks().map(new OutOfFold(scorers)), lambda, List.of());
    }

    /**
     * Walks all folds down the path together, each step starting from the last, and keeps the step of least loss.
     *
     * @param whole the fitter of all training rows, which sets the path
     */
    public Result alongPath(Fitter whole) {
        List<Fitter> fitters = new ArrayList<>();
        for (int fold = 0; fold < partition.folds(); fold++) {
            fitters.add(fitter(fold));
        }
        double[] lambdas = lambdas(whole);
        List<Findings.PathStep> path = new ArrayList<>();
        OutOfFold best = new OutOfFold(List.of());
        int bestStep = 0;
        for (int step = 0; step < lambdas.length && !isPastBest(path, bestStep); step++) {
            List<BlockScorer> scorers = new ArrayList<>();
            double terms = 0;
            for (Fitter fitter : fitters) {
                double[] coefficients = fitter.step(lambdas[step]);
                scorers.add(BlockScorer.of(fitter.setup().design(), coefficients, kernels));
                terms += countTerms(coefficients);
                progress.advanced(
                        Progress.Stage.VALIDATING,
                        (long) step * fitters.size() + scorers.size(),
                        (long) lambdas.length * fitters.size());
            }
            OutOfFold scorer = new OutOfFold(scorers);
            double loss = scorer.loss(whole.setup().likelihood().blocks(), kernels)
                    / whole.setup().weight();
            path.add(new Findings.PathStep(lambdas[step], loss, terms / fitters.size()));
            if (step == 0 || loss < path.get(bestStep).logLoss()) {
                best = scorer;
                bestStep = step;
            }
        }
        return new Result(partition.training().blocks().map(best), lambdas[bestStep], path);
    }

    /** Evenly spaced logarithms, from where an L1 part lets in the first term. Without one, that is infinitely far up. */
    private double[] lambdas(Fitter whole) {
        double slope = Math.max(whole.steepestSlope(), 1e-12);
        boolean wide = whole.setup().design().size() >= whole.setup().weight();
        double largest = slope / Math.max(choices.l1Ratio(), 1e-3);
        double smallest = slope * (wide && choices.l1Ratio() > 0 ? 1e-3 : 1e-4);
        double[] lambdas = new double[PATH_STEPS];
        for (int step = 0; step < PATH_STEPS; step++) {
            lambdas[step] = largest * StrictMath.pow(smallest / largest, step / (PATH_STEPS - 1.0));
        }
        return lambdas;
    }

    private Fitter fitter(int fold) {
        Partition.Subset rows = partition.outside(fold);
        return new Fitter(Preparation.of(schema, rows.blocks(), rows.totals(), choices, kernels), choices, optimizers);
    }

    private static boolean isPastBest(List<Findings.PathStep> path, int best) {
        return path.size() > best + PATIENCE
                && path.get(path.size() - 1).logLoss()
                        > CLEARLY_WORSE * path.get(best).logLoss();
    }

    private static int countTerms(double[] coefficients) {
        int count = 0;
        for (int term = 1; term < coefficients.length; term++) {
            count += coefficients[term] == 0 ? 0 : 1;
        }
        return count;
    }
}
