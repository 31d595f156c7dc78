package dev.logit.plugins.spark.engine;

import dev.logit.domain.error.LogitException;
import dev.logit.plugins.spark.reading.Shard;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;

/** The shards as they were first read. One that Spark lost and read again must be the same, or two tables would mix. */
record Ledger(String table, long[] ids, long[] checksums) implements Serializable {
    static Ledger of(String table, Map<Long, Long> checksums) {
        return new Ledger(
                table,
                checksums.keySet().stream().mapToLong(Long::longValue).toArray(),
                checksums.values().stream().mapToLong(Long::longValue).toArray());
    }

    /** Checks a shard, and returns its place among all. */
    int verify(Shard shard) {
        int rank = Arrays.binarySearch(ids, shard.id());
        if (rank < 0 || checksums[rank] != shard.checksum()) {
            throw LogitException.data(("Spark lost a part of %s, which had other rows or another order when it was read"
                            + " again. Train again, on rows that do not change and come in a fixed order.")
                    .formatted(table));
        }
        return rank;
    }
}
