package dev.logit.application.scoring;

import dev.logit.application.encoding.RowChecks;
import dev.logit.application.engine.Shelf;
import dev.logit.application.parallel.Workers;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Heading;
import dev.logit.application.source.SplitReader;
import dev.logit.application.source.Table;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.math.Sum;
import dev.logit.domain.metrics.Scores;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Outcome;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores a table's batches and pairs the scores with labels and weights, as training would have read them. */
final class LabelledRows {
    private final Binding binding;
    private final Outcome outcome;
    private final @Nullable String weight;
    private final int[] wanted;
    private final NumberColumns.Shared numberColumns;
    private final List<String> notices = new ArrayList<>();
    private final Sum totalWeight = new Sum();
    private long skipped;
    private long counted;
    private long noted;

    LabelledRows(Model model, Heading heading) {
        binding = new Binding(model, heading);
        outcome = model.outcome();
        String trainedWeight = model.provenance().options().get("weight");
        weight = trainedWeight != null && binding.has(trainedWeight) ? trainedWeight : null;
        if (trainedWeight != null) {
            notices.add(
                    weight == null
                            ? "Training had weights in column " + trainedWeight
                                    + ", which is absent here, so every row counts once."
                            : "Rows are weighted by column " + weight + ", as in training.");
        }
        List<String> numeric = new ArrayList<>();
        if (weight != null) {
            numeric.add(weight);
        }
        if (outcome.trials() != null) {
            numeric.addAll(List.of(outcome.trials(), outcome.target()));
        }
        wanted = binding.wanted(Stream.concat(numeric.stream(), Stream.of(outcome.target()))
                .mapToInt(binding::position)
                .toArray());
        numberColumns = binding.numberColumns(wanted, numeric);
    }

    /** Reads all rows onto the shelf, and returns them with the weights rescaled as in training. */
    Dataset<Scores> read(Table table, Shelf<Scores> shelf, Workers workers, Progress progress) {
        new SplitReader(table, wanted, progress, Progress.Stage.SCORING).read(workers, true, () -> {
            BatchScorer scorer = new BatchScorer(binding, wanted, numberColumns);
            LabelReader labels =
                    new LabelReader(binding.model(), binding.inBatch(outcome.target(), wanted), table.decimalHint());
            return (batch, place) -> shelf.put(
                    place.ordinal(), pair(batch, scorer.score(batch, place), labels, place), 3L * batch.rows());
        });
        numberColumns.checkAssumptions();
        if (counted == 0) {
            throw LogitException.data(table.name() + " has no row with a label in column " + outcome.target() + ".");
        }
        notices.addAll(table.notices());
        if (noted > 0) {
            notices.add(Wording.count(noted, "row")
                    + " had an unseen level, an unexpected gap or a value outside the training range.");
        }
        Dataset<Scores> scores = shelf.dataset(workers, progress);
        double factor = counted / totalWeight.value();
        return factor <= 1
                ? scores
                : scores.view(
                        block -> new Scores(block.logOdds(), block.labels(), Vectors.times(factor, block.weights())));
    }

    long skipped() {
        return skipped;
    }

    long counted() {
        return counted;
    }

    List<String> notices() {
        return notices;
    }

    private Scores pair(Batch batch, BatchScorer.Scored scored, LabelReader reader, SplitReader.Place place) {
        List<double[]> numbers = scored.others();
        double[] weights = weight == null ? Vectors.ones(batch.rows()) : numbers.get(0);
        double[] labels = outcome.trials() == null ? reader.read(batch) : numbers.get(numbers.size() - 1);
        BitSet unlabelled = new BitSet();
        for (int row = 0; row < labels.length; row++) {
            if (Double.isNaN(labels[row])) {
                unlabelled.set(row);
                labels[row] = 0;
                weights[row] = 0;
                continue;
            }
            String problem = weight == null ? null : RowChecks.ofWeight(weights[row], weight);
            if (problem == null && outcome.trials() != null) {
                problem = RowChecks.countTrials(
                        labels, weights, row, numbers.get(numbers.size() - 2)[row], outcome.trials());
            }
            if (problem != null) {
                throw LogitException.data(batch.locate(row) + ": " + problem);
            }
        }
        place.inOrder(() -> tally(weights, unlabelled.cardinality(), scored.notes()));
        return new Scores(scored.logOdds(), labels, weights);
    }

    private void tally(double[] weights, int unlabelled, Notes notes) {
        skipped += unlabelled;
        for (int row = 0; row < weights.length; row++) {
            if (weights[row] > 0) {
                totalWeight.add(weights[row]);
                counted++;
                noted += notes.of(row) == null ? 0 : 1;
            }
        }
    }
}
