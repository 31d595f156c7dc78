package dev.logit.plugins.spark;

import java.io.File;
import java.nio.file.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** The one session that the suites share, since starting executors takes longer than most tests. */
final class Driver {
    static final String MASTER = System.getenv("LOGIT_TEST_SPARK");
    static final Path JAR = Path.of("target/logit-spark.jar").toAbsolutePath();

    private Driver() {}

    static SparkSession spark() {
        return SparkSession.builder()
                .master(MASTER)
                .config("spark.executor.extraClassPath", JAR + File.pathSeparator + JAR.resolveSibling("test-classes"))
                .config("spark.cores.max", 2)
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "3min")
                .config("spark.sql.files.minPartitionNum", 4)
                .config("spark.sql.files.openCostInBytes", 1024)
                // The harder case; SubmitTest has the default.
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .config("spark.ui.enabled", false)
                .getOrCreate();
    }

    static JavaSparkContext context() {
        return JavaSparkContext.fromSparkContext(spark().sparkContext());
    }

    /** The file of {@link Loans}, with a type for each column. */
    static Dataset<Row> typed(Path loans) {
        return spark().read().option("header", true).schema(Loans.SCHEMA).csv(loans.toString());
    }

    /** Gives the workers' cores back. */
    static void stop() {
        if (SparkSession.getDefaultSession().isDefined()) {
            spark().stop();
        }
    }
}
