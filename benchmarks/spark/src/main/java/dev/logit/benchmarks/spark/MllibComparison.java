package dev.logit.benchmarks.spark;

import static org.apache.spark.sql.functions.avg;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.log;
import static org.apache.spark.sql.functions.when;

import dev.logit.application.options.TrainingOptions;
import dev.logit.application.report.Findings;
import dev.logit.domain.model.Model;
import dev.logit.plugins.spark.SparkLogit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.LogisticRegression;
import org.apache.spark.ml.classification.LogisticRegressionModel;
import org.apache.spark.ml.feature.OneHotEncoder;
import org.apache.spark.ml.feature.StringIndexer;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.functions;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Times both fits, warm and on cached input. MLlib gets its vectors assembled beforehand, and the loosest tolerance that
 * brings its objective within 1e-7 of logit's. Spark SQL recomputes both objectives from the predicted probabilities.
 */
public final class MllibComparison {
    private static final double EQUAL_WITHIN = 1e-7;
    private static final int RUNS = 3;

    private record Timed<T>(T result, double seconds) {}

    private MllibComparison() {}

    public static void main(String[] arguments) {
        long rows = Long.parseLong(arguments[0]);
        SparkSession spark = SparkSession.builder().appName("logit and MLlib").getOrCreate();
        Dataset<Row> table = cached(MixedTable.of(spark, rows));

        TrainingOptions options = new TrainingOptions().target(MixedTable.LABEL);
        spark.sparkContext().setJobGroup("logit", "logit", false);
        Model model = SparkLogit.train(table, options).model();
        spark.sparkContext().clearJobGroup();
        Timed<Findings> logit = median(() -> SparkLogit.train(table, options));
        double objective = logLoss(SparkLogit.score(model, table), col("probability"));
        int jobs = spark.sparkContext().statusTracker().getJobIdsForGroup("logit").length;

        Dataset<Row> vectors = cached(assemble(table));
        table.unpersist(true);
        LogisticRegression regression = loosest(vectors, objective);
        Timed<LogisticRegressionModel> mllib = median(() -> regression.fit(vectors));

        double fit = logit.result().seconds().fit();
        print("%,d rows, %d terms, median of %d warm runs", rows, model.terms().size(), RUNS);
        print(
                "MLlib fit          %7.2f s  objective %.12f  tolerance %.0e, %d iterations",
                mllib.seconds(),
                logLoss(mllib.result(), vectors),
                regression.getTol(),
                mllib.result().summary().totalIterations());
        print(
                "logit fit          %7.2f s  objective %.12f  %s kernels",
                fit, objective, model.provenance().kernels());
        print(
                "logit, whole job   %7.2f s  with reading the frame, standard errors and metrics: %d jobs",
                logit.seconds(), jobs);
        print(
                "MLlib / logit      %7.2f for the fit, %.2f for the whole job",
                mllib.seconds() / fit, mllib.seconds() / logit.seconds());
        spark.stop();
    }

    /** The search also warms MLlib up. */
    private static LogisticRegression loosest(Dataset<Row> vectors, double objective) {
        for (int digits = 2; digits <= 14; digits++) {
            for (double step : new double[] {10, 3}) {
                LogisticRegression regression =
                        new LogisticRegression().setMaxIter(1000).setTol(step * Math.pow(10, -digits - 1));
                double excess = logLoss(regression.fit(vectors), vectors) / objective - 1;
                print("MLlib at tolerance %.0e: objective off by %.1e", regression.getTol(), excess);
                if (excess < -EQUAL_WITHIN) {
                    throw new IllegalStateException("MLlib found a lower objective than logit.");
                }
                if (excess <= EQUAL_WITHIN) {
                    return regression;
                }
            }
        }
        throw new IllegalStateException("MLlib did not reach logit's objective. With few rows, a level may separate.");
    }

    private static Dataset<Row> assemble(Dataset<Row> table) {
        String[] indexed = suffixed("_index");
        String[] expanded = suffixed("_levels");
        PipelineStage[] stages = {
            new StringIndexer()
                    .setInputCols(suffixed(""))
                    .setOutputCols(indexed)
                    .setStringOrderType("frequencyAsc"),
            // Drops the last level, so that the commonest is the reference, as in logit.
            new OneHotEncoder().setInputCols(indexed).setOutputCols(expanded),
            new VectorAssembler()
                    .setInputCols(Stream.concat(MixedTable.NUMBERS.stream(), Stream.of(expanded))
                            .toArray(String[]::new))
                    .setOutputCol("features")
        };
        return new Pipeline().setStages(stages).fit(table).transform(table).select(MixedTable.LABEL, "features");
    }

    private static String[] suffixed(String suffix) {
        return MixedTable.CATEGORIES.stream().map(name -> name + suffix).toArray(String[]::new);
    }

    private static double logLoss(LogisticRegressionModel model, Dataset<Row> vectors) {
        return logLoss(
                model.transform(vectors),
                functions.vector_to_array(col("probability"), "float64").getItem(1));
    }

    private static double logLoss(Dataset<Row> scored, Column probability) {
        Column ofLabel = when(col(MixedTable.LABEL).equalTo(1), probability).otherwise(lit(1).minus(probability));
        return -scored.select(avg(log(ofLabel))).first().getDouble(0);
    }

    private static Dataset<Row> cached(Dataset<Row> frame) {
        frame.cache().count();
        return frame;
    }

    private static <T> Timed<T> median(Supplier<T> work) {
        List<Timed<T>> runs = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            runs.add(new Timed<>(work.get(), (System.nanoTime() - start) / 1e9));
        }
        runs.sort(Comparator.comparingDouble(Timed::seconds));
        return runs.get(RUNS / 2);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
