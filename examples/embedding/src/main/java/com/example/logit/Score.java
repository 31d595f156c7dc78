package com.example.logit;

import dev.logit.domain.scoring.Scorer;
import dev.logit.plugins.json.JsonModelFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Scores one parcel with the model that {@link Train} saved. Needs only logit-domain, logit-json and jackson-core. */
public final class Score {
    private Score() {}

    public static void main(String[] arguments) throws IOException {
        Scorer scorer;
        try (InputStream input = Files.newInputStream(Path.of("late.json"))) {
            scorer = new Scorer(new JsonModelFormat().read(input, "late.json"));
        }
        double probability = scorer.probability(Map.of("distance", 100, "carrier", "Road"));
        System.out.printf(Locale.ROOT, "probability %.3f%n", probability);
    }
}
