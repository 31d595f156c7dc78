package dev.logit.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.progress.Progress;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Pass;
import dev.logit.plugins.spark.cluster.Cluster;
import dev.logit.plugins.spark.cluster.Parcel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.LongAccumulator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnCluster
class DatasetTest {
    private static final List<Integer> BLOCKS = IntStream.range(0, 50).boxed().toList();

    /** The larger sizes are merged on executors, in one level and in two. */
    @ParameterizedTest
    @ValueSource(longs = {1, 1 << 22, 1 << 25})
    void partialResultsMergeInOrder(long resultSize) {
        try (Cluster cluster = new Cluster(Driver.context(), Progress.NONE)) {
            assertThat(cluster.dataset(blocks(18)).aggregate(new Listing(resultSize)))
                    .isEqualTo(BLOCKS);
        }
    }

    @Test
    void aSampleIsGatheredInOrderAndMadeOnce() {
        LongAccumulator runs = Driver.context().sc().longAccumulator();
        try (Cluster cluster = new Cluster(Driver.context(), Progress.NONE)) {
            Dataset<Integer> even = cluster.dataset(blocks(64)).condense(run -> {
                runs.add(1);
                return StreamSupport.stream(run.spliterator(), false)
                        .filter(block -> block % 2 == 0)
                        .toList();
            });

            for (int pass = 0; pass < 2; pass++) {
                assertThat(even.aggregate(new Listing(1)))
                        .isEqualTo(
                                BLOCKS.stream().filter(block -> block % 2 == 0).toList());
            }
            assertThat(runs.value()).isEqualTo(64);
            assertThat(Driver.context().getPersistentRDDs().values())
                    .singleElement()
                    .matches(rdd -> rdd.getNumPartitions() == 32);
        }
    }

    @Test
    void cancellingEndsARunningJob() {
        AtomicInteger asked = new AtomicInteger();
        Progress impatient = new Progress() {
            @Override
            public void advanced(Stage stage, long done, long total) {}

            @Override
            public boolean isCancelled() {
                return asked.incrementAndGet() > 2;
            }
        };
        JavaRDD<Parcel<Integer>> endless = blocks(1).map(block -> {
            Thread.sleep(500);
            return block;
        });
        try (Cluster cluster = new Cluster(Driver.context(), impatient)) {
            assertThatThrownBy(() -> cluster.dataset(endless).aggregate(new Listing(1)))
                    .hasMessage("Cancelled.");
        }
    }

    private static JavaRDD<Parcel<Integer>> blocks(int partitions) {
        return Driver.context().parallelize(BLOCKS, partitions).map(Parcel::new);
    }

    private record Listing(long resultSize) implements Pass<Integer, ArrayList<Integer>> {
        @Override
        public ArrayList<Integer> start() {
            return new ArrayList<>();
        }

        @Override
        public void add(ArrayList<Integer> result, Integer block) {
            result.add(block);
        }

        @Override
        public void merge(ArrayList<Integer> result, ArrayList<Integer> later) {
            result.addAll(later);
        }
    }
}
