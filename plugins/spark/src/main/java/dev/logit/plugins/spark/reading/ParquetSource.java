package dev.logit.plugins.spark.reading;

import dev.logit.application.source.Address;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import org.apache.spark.sql.SparkSession;

/** Parquet files, which only the Spark engine reads. As a source, it lets the command line choose them. */
public final class ParquetSource implements Source {
    @Override
    public String name() {
        return "parquet";
    }

    @Override
    public String description() {
        return "A Parquet file or a folder of them, for train --engine spark";
    }

    @Override
    public boolean accepts(Address address) {
        return address.location().matches("(?is)(?!jdbc:).*\\.parquet/?");
    }

    @Override
    public Table open(Address address) {
        throw LogitException.usage(
                "Parquet is read only by 'train --engine spark'. SparkLogit.score scores it from Java.");
    }

    public Feed open(SparkSession spark, Address address) {
        return FrameFeed.of(FrameFeed.nameOf(address), spark.read().parquet(address.location()));
    }
}
