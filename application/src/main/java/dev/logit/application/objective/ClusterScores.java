package dev.logit.application.objective;

import dev.logit.application.design.Design;
import dev.logit.domain.algebra.Matrices;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Pass;
import dev.logit.domain.error.LogitException;
import java.util.Arrays;
import java.util.Objects;

/** The spread of the clusters' summed gradients: the filling of a clustered sandwich. */
public final class ClusterScores {
    private static final int CLUSTERS_AT_ONCE = 512;

    private ClusterScores() {}

    /** The sum over clusters of each one's gradient times itself, scaled by G / (G - 1). */
    public static double[][] spread(DatasetObjective objective, double[] coefficients, int lane, int codes) {
        Design design = objective.design();
        int size = design.size();
        Selection selection = Selection.of(design, Vectors.positions(size));
        double[][] scores = Arrays.stream(objective
                        .blocks()
                        .aggregate(new Summing(objective.point(coefficients), selection, lane, codes)))
                .filter(Objects::nonNull)
                .toArray(double[][]::new);
        if (scores.length < 2) {
            throw LogitException.data("Clustered errors need at least two clusters, but all rows are in one.");
        }
        double scale = Math.sqrt(scores.length / (scores.length - 1.0))
                / objective.totals().weight();
        double[][] spread = new double[size][size];
        double[][] byTerm = new double[size][CLUSTERS_AT_ONCE];
        for (int first = 0; first < scores.length; first += CLUSTERS_AT_ONCE) {
            int count = Math.min(CLUSTERS_AT_ONCE, scores.length - first);
            for (int term = 0; term < size; term++) {
                int position = selection.positionOf(design, term);
                for (int cluster = 0; cluster < count; cluster++) {
                    double[] score = scores[first + cluster];
                    byTerm[term][cluster] =
                            (score[position] - design.shift(term) * score[0]) * design.scale(term) * scale;
                }
            }
            double[][] part = Matrices.gram(byTerm, count, objective.kernels());
            for (int term = 0; term < size; term++) {
                Vectors.add(spread[term], 1, part[term]);
            }
        }
        return spread;
    }

    /** A cluster's sums are made when its first row is met. */
    private record Summing(Point point, Selection selection, int lane, int codes) implements Pass<Block, double[][]> {
        @Override
        public double[][] start() {
            return new double[codes][];
        }

        @Override
        public void add(double[][] scores, Block block) {
            Point.Rows rows = point.evaluate(block);
            double[][] dense = new double[selection.denseSlots().length][block.rows()];
            for (int position = 0; position < dense.length; position++) {
                rows.matrix().scaleDense(selection.denseSlots()[position], rows.slopes(), dense[position]);
            }
            int[] positions = new int[rows.matrix().mostEntries()];
            double[] values = new double[positions.length];
            for (int row = 0; row < block.rows(); row++) {
                if (block.weights()[row] > 0) {
                    double[] score = scoreOf(scores, block.codes()[lane][row]);
                    for (int position = 0; position < dense.length; position++) {
                        score[position] += dense[position][row];
                    }
                    int count = rows.matrix().entries(row, selection.positionOfSlot(), positions, values);
                    for (int entry = 0; entry < count; entry++) {
                        score[positions[entry]] += rows.slopes()[row] * values[entry];
                    }
                }
            }
        }

        @Override
        public void merge(double[][] scores, double[][] later) {
            for (int cluster = 0; cluster < codes; cluster++) {
                if (later[cluster] != null) {
                    Vectors.add(scoreOf(scores, cluster), 1, later[cluster]);
                }
            }
        }

        @Override
        public long resultSize() {
            return (long) codes * selection.size();
        }

        private double[] scoreOf(double[][] scores, int cluster) {
            if (scores[cluster] == null) {
                scores[cluster] = new double[selection.size()];
            }
            return scores[cluster];
        }
    }
}
