package dev.logit.plugins.spark.cluster;

import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;

/** Deals numbered items to partitions in runs of neighbours, so that a shuffle keeps their order. */
public final class Runs extends Partitioner {
    private final int items;
    private final int runs;

    private Runs(int items, int runs) {
        this.items = items;
        this.runs = runs;
    }

    /** The items, whose keys count from 0, in so many partitions. */
    public static <T> JavaRDD<T> shuffle(JavaPairRDD<Integer, T> numbered, int items, int runs) {
        return numbered.repartitionAndSortWithinPartitions(new Runs(items, runs))
                .values();
    }

    @Override
    public int numPartitions() {
        return runs;
    }

    @Override
    public int getPartition(Object key) {
        return (int) (((Integer) key).longValue() * runs / items);
    }
}
