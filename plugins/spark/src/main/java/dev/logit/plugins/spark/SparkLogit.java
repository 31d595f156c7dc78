package dev.logit.plugins.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.udf;

import dev.logit.application.options.TrainingOptions;
import dev.logit.application.progress.Progress;
import dev.logit.application.report.Findings;
import dev.logit.application.scoring.OutputNames;
import dev.logit.application.source.Column;
import dev.logit.application.training.Trainer;
import dev.logit.domain.cell.ColumnNames;
import dev.logit.domain.model.Model;
import dev.logit.domain.scoring.Scorer;
import dev.logit.library.plugins.PluginCatalog;
import dev.logit.plugins.spark.cluster.Parcel;
import dev.logit.plugins.spark.engine.SparkInput;
import dev.logit.plugins.spark.reading.FrameFeed;
import dev.logit.plugins.spark.reading.Frames;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Trains on data frames and scores them. The model is the same as any other: {@code Logit} saves, loads and exports it. */
public final class SparkLogit {
    private static final String NAME = "data frame";

    private SparkLogit() {}

    /** Fits a model, which is {@link Findings#model()}, with the plugins on the class path. */
    public static Findings train(Dataset<Row> frame, TrainingOptions options) {
        return train(frame, options, Progress.NONE);
    }

    /** Reports to a listener, which can also cancel the running job. */
    public static Findings train(Dataset<Row> frame, TrainingOptions options, Progress progress) {
        try (PluginCatalog catalog = PluginCatalog.load(List.of());
                SparkInput input = new SparkInput(contextOf(frame), FrameFeed.of(NAME, frame))) {
            return new Trainer(catalog).train(input, options.recipe(), progress);
        }
    }

    /** The frame's columns, and then {@code probability} and {@code prediction}. Nothing runs until an action. */
    public static Dataset<Row> score(Model model, Dataset<Row> frame) {
        ColumnNames names = new ColumnNames(List.of(frame.columns()));
        org.apache.spark.sql.Column[] cells = new Scorer(model)
                .prepared().columns().stream()
                        .map(column -> Frames.cells(frame, names.require(column, "The " + NAME)))
                        .toArray(org.apache.spark.sql.Column[]::new);
        RowScorer scorer = new RowScorer(contextOf(frame).broadcast(new Parcel<>(new ShippedModel(model))));
        List<Column> added =
                Arrays.stream(RowScorer.RESULT.fieldNames()).map(Column::of).toList();
        return Frames.numbered(frame)
                .withColumn("score", udf(scorer, RowScorer.RESULT).apply(struct(cells)))
                .select(col("*"), col("score.*"))
                .drop("score")
                .toDF(OutputNames.join(Frames.columns(frame), added).stream()
                        .map(Column::name)
                        .toArray(String[]::new));
    }

    private static JavaSparkContext contextOf(Dataset<Row> frame) {
        return JavaSparkContext.fromSparkContext(frame.sparkSession().sparkContext());
    }
}
