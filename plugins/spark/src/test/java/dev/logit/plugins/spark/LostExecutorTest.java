package dev.logit.plugins.spark;

import static org.apache.spark.sql.functions.udf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.progress.Progress;
import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.api.java.UDF0;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spark reads the lost partitions again, and the fit goes on. */
@OnCluster
class LostExecutorTest {
    @Test
    void theModelIsTheSameAfterAnExecutorIsKilled(@TempDir Path folder) throws IOException {
        Path loans = Loans.write(folder);
        LongAccumulator read = Driver.context().sc().longAccumulator();
        Dataset<Row> frame = Driver.typed(loans)
                .filter((org.apache.spark.api.java.function.FilterFunction<Row>) row -> {
                    read.add(1);
                    return true;
                });
        Model undisturbed = SparkLogit.train(frame, Loans.options()).model();
        assertThat(read.value()).as("rows read without a failure").isEqualTo(Loans.ROWS);
        read.reset();

        Model model = SparkLogit.train(frame, Loans.options(), onceWhileFitting(LostExecutorTest::killAnExecutor))
                .model();

        assertThat(read.value()).as("rows read, some of them twice").isGreaterThan(Loans.ROWS);
        assertThat(model.terms()).isEqualTo(undisturbed.terms());
        Loans.assertSame(
                model, Logit.create().train(Data.file(loans), Loans.options()).model());
    }

    @Test
    void rowsThatComeBackChangedAreRefused(@TempDir Path folder) throws IOException {
        Dataset<Row> frame = Driver.typed(Loans.write(folder))
                .withColumn(
                        "noise",
                        udf((UDF0<Double>) Math::random, DataTypes.DoubleType)
                                .asNondeterministic()
                                .apply());
        Runnable loseTheCache =
                () -> Driver.context().getPersistentRDDs().values().forEach(rdd -> rdd.unpersist(true));

        assertThatThrownBy(() -> SparkLogit.train(frame, Loans.options(), onceWhileFitting(loseTheCache)))
                .hasMessageContaining("had other rows or another order when it was read again");
    }

    private static Progress onceWhileFitting(Runnable action) {
        AtomicBoolean done = new AtomicBoolean();
        return (stage, count, total) -> {
            if (stage == Progress.Stage.FITTING && !done.getAndSet(true)) {
                action.run();
            }
        };
    }

    /** The one that holds the first cached partition, as a task there tells. */
    private static void killAnExecutor() {
        long executor = Driver.context().getPersistentRDDs().values().stream()
                .min(Comparator.comparingInt(rdd -> rdd.id()))
                .orElseThrow()
                .map(block -> ProcessHandle.current().pid())
                .first();
        assertThat(executor).isNotEqualTo(ProcessHandle.current().pid());
        ProcessHandle process = ProcessHandle.of(executor).orElseThrow();
        assertThat(process.destroyForcibly()).isTrue();
        process.onExit().join();
    }
}
