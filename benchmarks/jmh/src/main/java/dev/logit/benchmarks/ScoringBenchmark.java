package dev.logit.benchmarks;

import dev.logit.domain.scoring.PreparedScorer;
import dev.logit.domain.scoring.Scorer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to score one row of 20 columns. The rows differ, so that the processor cannot learn where their gaps are. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(2)
@State(Scope.Thread)
public class ScoringBenchmark {
    private static final int ROWS = 1 << 11;

    private final Scorer scorer;
    private final PreparedScorer prepared;
    private final List<Map<String, @Nullable Object>> maps = new ArrayList<>();
    private final double[][] arrays = new double[ROWS][];
    private int next;

    public ScoringBenchmark() {
        TwentyColumns table = new TwentyColumns();
        scorer = new Scorer(table.model());
        prepared = scorer.prepared();
        for (int row = 0; row < ROWS; row++) {
            Map<String, @Nullable Object> values = table.row();
            maps.add(values);
            arrays[row] = IntStream.range(0, values.size())
                    .mapToDouble(column -> prepared.encode(
                            column, values.get(prepared.columns().get(column))))
                    .toArray();
        }
    }

    @Benchmark
    public double prepared() {
        return prepared.probability(arrays[next++ & (ROWS - 1)]);
    }

    @Benchmark
    public double byName() {
        return scorer.probability(maps.get(next++ & (ROWS - 1)));
    }
}
