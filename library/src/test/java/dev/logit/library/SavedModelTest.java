package dev.logit.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.options.ColumnChoices;
import dev.logit.application.options.FitChoices.PenaltyKind;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The model file checks that a model's numbers agree with each other, so every kind of fit must pass that check. */
class SavedModelTest {
    private static final int ROWS = 400;

    static List<TrainingOptions> options() {
        return Stream.of(
                        new TrainingOptions(),
                        new TrainingOptions().weight("count").balanceClasses(),
                        new TrainingOptions().weight("tiny").holdout(0.3).threshold("f1"),
                        new TrainingOptions().trials("count").offset("tiny"),
                        new TrainingOptions().missing(ColumnChoices.Missing.DROP),
                        new TrainingOptions().firth().reference("town", "b"),
                        new TrainingOptions().clusteredErrors("town").na("3"),
                        new TrainingOptions().penalty(PenaltyKind.L1).lambda(0.01),
                        new TrainingOptions()
                                .penalty(PenaltyKind.L2)
                                .lambda(0.1)
                                .standardize(false)
                                .crossValidate(2),
                        new TrainingOptions().maxIterations(1))
                .map(options -> options.target("y"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("options")
    void scoresAsTheLiveOneDoes(TrainingOptions options, @TempDir Path folder) {
        Logit logit = Logit.create();
        Data data = Data.of(rows());
        Model live = logit.train(data, options).model();

        logit.save(live, folder.resolve("model.json"));
        Model saved = logit.load(folder.resolve("model.json"));

        assertThat(saved).isEqualTo(live);
        assertThat(logit.scores(saved, data).toList())
                .isEqualTo(logit.scores(live, data).toList());
    }

    private static List<Map<String, Object>> rows() {
        Random random = new Random(3);
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            double signal = random.nextGaussian();
            rows.add(Map.of(
                    "huge", 1.7e12 + 10 * signal,
                    "twice", 20 * signal,
                    "gappy", random.nextInt(9) == 0 ? "" : random.nextInt(20),
                    "ticked", random.nextInt(9) == 0 ? "" : 1,
                    "town", row < 3 ? "rare " + row : List.of("a", "b", "c", "").get(random.nextInt(4)),
                    "count", 1 + random.nextInt(2),
                    "tiny", row % 10 == 0 ? 0 : random.nextDouble() / 100,
                    "y", signal + random.nextGaussian() > 0.5 ? 1 : 0));
        }
        return rows;
    }
}
