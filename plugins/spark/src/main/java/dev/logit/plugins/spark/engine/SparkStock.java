package dev.logit.plugins.spark.engine;

import dev.logit.application.engine.Input;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.plugins.spark.cluster.Cluster;
import dev.logit.plugins.spark.cluster.Parcel;
import dev.logit.plugins.spark.cluster.Runs;
import dev.logit.plugins.spark.reading.Shard;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** A table that is cached on the executors as shards. */
final class SparkStock implements Input.Stock {
    private final Cluster cluster;
    private final JavaRDD<Parcel<Shard>> cached;
    private final Census.Result census;
    private final JavaPairRDD<Integer, Parcel<Shard>> verified;

    /** Reads the table, in one job. */
    SparkStock(Cluster cluster, JavaRDD<Parcel<Shard>> shards, IntakePlan plan) {
        this.cluster = cluster;
        this.cached = cluster.keep(shards);
        this.census = cluster.dataset(cached).aggregate(new Census(plan));
        Broadcast<Parcel<Ledger>> ledger = cluster.share(Ledger.of(plan.name(), census.checksums()));
        this.verified =
                cached.mapToPair(shard -> new Tuple2<>(ledger.value().content().verify(shard.content()), shard));
    }

    @Override
    public Profile profile() {
        return census.profile();
    }

    @Override
    public List<String> notices() {
        return census.notices();
    }

    @Override
    public Dataset<RawBlock> blocks() {
        return cluster.dataset(verified.values()
                .flatMap(shard ->
                        shard.content().blocks().stream().map(Parcel::new).iterator()));
    }

    @Override
    public Dataset<Block> encode(Dataset.Transform<Profile, Dataset.Transform<RawBlock, Block>> encoders) {
        Broadcast<Parcel<Dataset.Transform<Profile, Dataset.Transform<RawBlock, Block>>>> shared =
                cluster.share(encoders);
        JavaRDD<Parcel<Block>> blocks = spread().flatMap(shard -> {
            Dataset.Transform<RawBlock, Block> encoder =
                    shared.value().content().apply(shard.content().profile());
            return shard.content().blocks().stream()
                    .map(raw -> new Parcel<>(encoder.apply(raw)))
                    .iterator();
        });
        cluster.releaseAfterNextJob(cached);
        return cluster.dataset(cluster.keep(blocks));
    }

    /** A large table that came in few partitions, as from a database or gzip, is worth one shuffle to use all cores. */
    private JavaRDD<Parcel<Shard>> spread() {
        int partitions =
                (int) Math.min(cached.context().defaultParallelism(), profile().cells() / Shard.CELLS);
        return partitions >= 2 * cached.getNumPartitions()
                ? Runs.shuffle(verified, census.checksums().size(), partitions)
                : verified.values();
    }
}
