package dev.logit.library.estimator;

import static dev.logit.library.estimator.Fixtures.draw;
import static dev.logit.library.estimator.Fixtures.each;
import static dev.logit.library.estimator.Fixtures.names;
import static dev.logit.library.estimator.Fixtures.options;
import static dev.logit.library.estimator.Fixtures.ordinary;
import static dev.logit.library.estimator.Fixtures.probabilities;
import static dev.logit.library.estimator.Fixtures.train;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.logit.application.options.FitChoices;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.math.Logistic;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import dev.logit.domain.scoring.Scorer;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What must hold for any table. */
class InvariantsTest {
    @Property(seed = "1", tries = 15)
    void aWeightEqualsRepeatedRows(@ForAll long seed, @ForAll boolean penalised) {
        Random random = new Random(seed);
        List<Map<String, Object>> weighted = ordinary(150, seed);
        List<Map<String, Object>> repeated = new ArrayList<>();
        for (Map<String, Object> row : weighted) {
            int copies = random.nextInt(4);
            repeated.addAll(Collections.nCopies(copies, new LinkedHashMap<>(row)));
            row.put("copies", copies);
        }
        Supplier<TrainingOptions> options =
                () -> penalised ? options().penalty(FitChoices.PenaltyKind.L2).lambda(0.1) : options();
        Model byWeight = train(weighted, options.get().weight("copies"));
        Model byRows = train(repeated, options.get());

        assertThat(names(byWeight)).isEqualTo(names(byRows));
        assertThat(each(byWeight, Estimate::coefficient))
                .containsExactly(each(byRows, Estimate::coefficient), within(1e-8));
        if (!penalised) {
            assertThat(each(byWeight, Estimate::stdError))
                    .containsExactly(each(byRows, Estimate::stdError), within(1e-8));
        }
    }

    @Property(seed = "2", tries = 15)
    void orderScaleAndShiftLeaveProbabilities(@ForAll long seed, @ForAll @IntRange(min = -8, max = 12) int power) {
        List<Map<String, Object>> rows = ordinary(200, seed);
        List<Map<String, Object>> changed = ordinary(200, seed);
        changed.forEach(row -> row.compute("size", (name, size) -> ((double) size + 1e6) * Math.pow(10, power)));
        List<Map<String, Object>> shuffled = new ArrayList<>(changed);
        Collections.shuffle(shuffled, new Random(seed));

        assertThat(probabilities(train(shuffled, options()), changed))
                .containsExactly(probabilities(train(rows, options()), rows), within(1e-8));
    }

    @Property(seed = "3", tries = 15)
    void swappingTheLabelsFlipsTheSigns(@ForAll long seed) {
        List<Map<String, Object>> rows = ordinary(200, seed);

        assertThat(each(train(rows, options().positive("0")), estimate -> -estimate.coefficient()))
                .containsExactly(each(train(rows, options()), Estimate::coefficient), within(1e-8));
    }

    @Test
    void intervalsCoverNineteenTimesInTwenty() {
        Random random = new Random(4);
        int covered = 0;
        for (int trial = 0; trial < 500; trial++) {
            double[][] table = new double[400][];
            Arrays.setAll(table, row -> {
                double first = random.nextGaussian();
                double second = first + random.nextGaussian();
                return new double[] {draw(0.7 * first - 0.4 * second, random), first, second};
            });
            List<Term> terms = Fixtures.LOGIT
                    .train(Data.of(List.of("y", "first", "second"), table), "y")
                    .model()
                    .terms();
            double[] truths = {0, 0.7, -0.4};
            for (int term = 0; term < 3; term++) {
                Estimate estimate = terms.get(term).estimate();
                covered += estimate.ciLow() <= Math.exp(truths[term]) && Math.exp(truths[term]) <= estimate.ciHigh()
                        ? 1
                        : 0;
            }
        }
        // Three standard errors of a share of 1,500, allowing for the terms of a trial being correlated.
        assertThat(covered / 1500.0).isCloseTo(0.95, within(0.02));
    }

    @Test
    void threadsAndSpillingLeaveEveryBit(@TempDir Path folder) throws IOException {
        Random random = new Random(5);
        StringBuilder text = new StringBuilder("y,a,b,level,weight\n");
        for (int row = 0; row < 150_000; row++) {
            double size = random.nextGaussian();
            text.append(draw(size - 2, random))
                    .append(',')
                    .append(size)
                    .append(',')
                    .append(row % 50 == 0 ? "" : random.nextDouble());
            text.append(",level ")
                    .append(random.nextInt(12))
                    .append(',')
                    .append(1 + row % 3)
                    .append('\n');
        }
        Data data = Data.file(Files.writeString(folder.resolve("rows.csv"), text));
        TrainingOptions options = options().weight("weight").crossValidate(2).robustErrors();
        Model expected = Fixtures.LOGIT.withThreads(1).train(data, options).model();

        assertThat(Fixtures.LOGIT.withThreads(2).train(data, options).model()).isEqualTo(expected);
        assertThat(Fixtures.LOGIT.withThreads(7).train(data, options).model()).isEqualTo(expected);
        Logit cramped = Fixtures.LOGIT.withMemory(500_000).withTemporaryFolder(folder);
        assertThat(cramped.train(data, options).model()).isEqualTo(expected);
        assertThat(cramped.evaluate(expected, data).assessment())
                .isEqualTo(Fixtures.LOGIT.evaluate(expected, data).assessment());
        assertThatThrownBy(() ->
                        cramped.withTemporaryFolder(folder.resolve("absent")).train(data, options))
                .hasMessageContaining("--temp-dir");
    }

    @Property(seed = "6", tries = 10)
    void everyWayOfScoringAgrees(@ForAll long seed) throws IOException {
        List<Map<String, Object>> rows = ordinary(100, seed);
        Model live = train(rows, options());
        Path file = Files.createTempFile("model", ".json");
        Fixtures.LOGIT.save(live, file);
        Model saved = Fixtures.LOGIT.load(file);
        Files.delete(file);
        List<Map<String, Object>> scores =
                Fixtures.LOGIT.scores(saved, Data.of(rows)).reasons(3).toList();

        assertThat(scores.stream()
                        .mapToDouble(row -> (double) row.get("probability"))
                        .toArray())
                .isEqualTo(probabilities(live, rows));
        for (Map<String, Object> row : scores) {
            double[] shares = IntStream.rangeClosed(1, 3)
                    .mapToDouble(rank -> (double) row.get("share_" + rank))
                    .toArray();
            assertThat(live.averageLogOdds() + Arrays.stream(shares).sum())
                    .isCloseTo(Logistic.logit((double) row.get("probability")), within(1e-6));
            assertThat(Math.abs(shares[1])).isBetween(Math.abs(shares[2]), Math.abs(shares[0]));
        }
        assertThat(rows.stream()
                        .mapToDouble(new Scorer(live)::logOdds)
                        .average()
                        .orElseThrow())
                .isCloseTo(live.averageLogOdds(), within(1e-10));
    }
}
