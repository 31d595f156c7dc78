package dev.logit.plugins.spark.cluster;

import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** Blocks in the partitions of an RDD. A pass is one job, and nothing else starts one. */
record SparkDataset<B>(Cluster cluster, JavaRDD<Parcel<B>> blocks) implements Dataset<B> {
    /** The numbers that one job may bring to the driver: 128 MB. */
    private static final long DRIVER_BUDGET = 1 << 24;

    private static final int FAN_IN = 16;
    private static final int FEW_PARTITIONS = 32;

    @Override
    public <S extends Serializable> S aggregate(Pass<B, S> pass) {
        JavaRDD<Parcel<S>> partials = fold(blocks, pass);
        // Spark's treeAggregate merges in the order of arrival, which would change the last bits from run to run.
        for (int count = blocks.getNumPartitions(); count > 1 && pass.resultSize() > DRIVER_BUDGET / count; ) {
            count = (count + FAN_IN - 1) / FAN_IN;
            partials = fold(gather(partials, count), new Merging<>(pass));
        }
        return fold(cluster.collect(partials, pass.getClass().getSimpleName()).iterator(), new Merging<>(pass));
    }

    /**
     * Applied anew in every pass. A transformed block shares its large arrays with the original, so a cache would count
     * them twice in memory and copy them on disk, to save less than the pass costs.
     */
    @Override
    public <C> Dataset<C> map(Transform<B, C> transform) {
        Broadcast<Parcel<Transform<B, C>>> shared = cluster.share(transform);
        return cluster.dataset(
                blocks.map(block -> new Parcel<>(shared.value().content().apply(block.content()))));
    }

    /** Gathered into fewer partitions if there are many, since each costs a task in every pass, however little it holds. */
    @Override
    public <C> Dataset<C> condense(Transform<Iterable<B>, List<C>> condenser) {
        JavaRDD<Parcel<List<C>>> runs = blocks.mapPartitions(parcels ->
                List.of(new Parcel<>(condenser.apply(() -> unwrap(parcels)))).iterator());
        int count = blocks.getNumPartitions();
        int fewer = Math.max(FEW_PARTITIONS, count / FAN_IN);
        JavaRDD<Parcel<List<C>>> gathered = count >= 2 * fewer ? gather(runs, fewer) : runs;
        return cluster.dataset(cluster.keep(
                gathered.flatMap(run -> run.content().stream().map(Parcel::new).iterator())));
    }

    /** Joins neighbouring partitions that hold one item each. */
    private static <T> JavaRDD<T> gather(JavaRDD<T> items, int partitions) {
        return Runs.shuffle(
                items.mapToPair(item -> new Tuple2<>(TaskContext.getPartitionId(), item)),
                items.getNumPartitions(),
                partitions);
    }

    private static <B, S extends Serializable> JavaRDD<Parcel<S>> fold(JavaRDD<Parcel<B>> blocks, Pass<B, S> pass) {
        return blocks.mapPartitions(
                parcels -> List.of(new Parcel<>(fold(parcels, pass))).iterator());
    }

    private static <B, S extends Serializable> S fold(Iterator<Parcel<B>> blocks, Pass<B, S> pass) {
        S result = pass.start();
        while (blocks.hasNext()) {
            pass.add(result, blocks.next().content());
        }
        return result;
    }

    private static <B> Iterator<B> unwrap(Iterator<Parcel<B>> parcels) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return parcels.hasNext();
            }

            @Override
            public B next() {
                return parcels.next().content();
            }
        };
    }

    /** A pass over another pass's partial results. */
    private record Merging<S extends Serializable>(Pass<?, S> pass) implements Pass<S, S> {
        @Override
        public S start() {
            return pass.start();
        }

        @Override
        public void add(S result, S partial) {
            pass.merge(result, partial);
        }

        @Override
        public void merge(S result, S later) {
            pass.merge(result, later);
        }
    }
}
