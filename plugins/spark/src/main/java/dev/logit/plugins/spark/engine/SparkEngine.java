package dev.logit.plugins.spark.engine;

import dev.logit.application.engine.Engine;
import dev.logit.application.engine.Input;
import dev.logit.application.options.Resources;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.source.Address;
import dev.logit.application.source.Source;
import dev.logit.application.source.Sources;
import dev.logit.domain.error.LogitException;
import dev.logit.plugins.spark.cluster.Failures;
import dev.logit.plugins.spark.reading.CsvFiles;
import dev.logit.plugins.spark.reading.Feed;
import dev.logit.plugins.spark.reading.ParquetSource;
import dev.logit.plugins.spark.reading.SourceFeed;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The executors of the running Spark session, or of the one that spark-submit has configured. */
public final class SparkEngine implements Engine {
    @Override
    public String name() {
        return "spark";
    }

    @Override
    public String description() {
        return "The executors of an Apache Spark cluster";
    }

    @Override
    public Input open(Address address, @Nullable String sourceName, Resources resources, Catalog catalog) {
        if (address.location().equals("-")) {
            throw LogitException.usage("Executors cannot read standard input. Save it to a file that they can reach.");
        }
        Source source = new Sources(catalog).find(address, sourceName);
        source.checkAccepts(address.settings());
        return Failures.worded(() -> {
            SparkSession spark = SparkSession.builder().getOrCreate();
            JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
            Feed feed;
            if (source instanceof ParquetSource parquet) {
                feed = parquet.open(spark, address);
            } else if (sourceName == null && source.name().equals("csv")) {
                feed = new CsvFiles(spark, address).open();
            } else {
                feed = SourceFeed.open(context, source, address);
            }
            return new SparkInput(context, feed);
        });
    }
}
