package dev.logit.application.scoring;

import dev.logit.application.encoding.RowChecks;
import dev.logit.application.source.Batch;
import dev.logit.application.source.SplitReader;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.CategoryFeature;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.scoring.Scorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Scores batches column by column, to the same bits as {@link Scorer} does row by row. One serves one thread. */
final class BatchScorer {
    private final Binding binding;
    private final Model model;
    private final NumberColumns numbers;
    private final List<LevelReader> categories = new ArrayList<>();

    /**
     * A scored batch.
     *
     * @param effects for each of the model's columns, each row's
     * @param others the numeric columns that the use case asked for
     */
    record Scored(double[] logOdds, double[][] effects, Notes notes, List<double[]> others) {}

    BatchScorer(Binding binding, int[] wanted, NumberColumns.Shared numberColumns) {
        this.binding = binding;
        this.model = binding.model();
        this.numbers = new NumberColumns(numberColumns, model.words());
        for (Feature feature : model.features()) {
            if (feature instanceof CategoryFeature category) {
                int column = binding.inBatch(category.column(), wanted);
                categories.add(new LevelReader(
                        category, column, model.words(), binding.heading().decimalHint()));
            }
        }
    }

    Scored score(Batch batch, SplitReader.Place place) {
        List<double[]> values = Arrays.asList(numbers.read(batch, place));
        Notes notes = new Notes(batch.rows());
        double[][] effects = new double[binding.modelColumns().size()][];
        int number = 0;
        int category = 0;
        for (int index = 0; index < model.features().size(); index++) {
            effects[index] = model.features().get(index) instanceof NumericFeature numeric
                    ? toEffects(numeric, values.get(number++), notes)
                    : categories.get(category++).effects(batch, notes);
        }
        if (model.offset() != null) {
            effects[effects.length - 1] = checkedOffsets(batch, values.get(number++), model.offset());
        }
        double[] logOdds = new double[batch.rows()];
        Arrays.fill(logOdds, model.averageLogOdds() + binding.sparse().ofEmptyRow());
        for (double[] column : effects) {
            Vectors.add(logOdds, 1, column);
        }
        addEntries(batch, logOdds);
        requireFinite(batch, logOdds);
        return new Scored(logOdds, effects, notes, values.subList(number, values.size()));
    }

    private void addEntries(Batch batch, double[] logOdds) {
        for (int row = 0; row < logOdds.length; row++) {
            for (int entry = batch.firstEntry(row); entry < batch.firstEntry(row + 1); entry++) {
                logOdds[row] += binding.sparse().ofEntry(batch.entryIndex(entry), batch.entryValue(entry));
            }
        }
    }

    private static void requireFinite(Batch batch, double[] logOdds) {
        for (int row = 0; row < logOdds.length; row++) {
            if (!Double.isFinite(logOdds[row])) {
                throw LogitException.data(batch.locate(row) + ": the row's values are too large to be scored.");
            }
        }
    }

    /** In place. */
    private static double[] toEffects(NumericFeature feature, double[] values, Notes notes) {
        for (int row = 0; row < values.length; row++) {
            double value = values[row];
            if (value < feature.min() || value > feature.max()) {
                notes.add(row, "outside the training range of ", feature);
            } else if (Double.isNaN(value) && feature.gap() == null) {
                notes.add(row, Notes.UNEXPECTED_GAP, feature);
            }
            values[row] = feature.effect(value);
        }
        return values;
    }

    private static double[] checkedOffsets(Batch batch, double[] offsets, String column) {
        for (int row = 0; row < offsets.length; row++) {
            String problem = RowChecks.ofOffset(offsets[row], column);
            if (problem != null) {
                throw LogitException.data(batch.locate(row) + ": " + problem);
            }
        }
        return offsets;
    }
}
