package dev.logit.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** A seeded table with gaps, categories, a held level, and a level and a word that only its last rows have. */
final class Loans {
    static final int ROWS = 3000;
    static final String SCHEMA = "income double, age int, rate float, fee decimal(6,2), owner boolean, region string,"
            + " channel string, rooms string, opened date, copies int, branch string, defaulted string";

    private Loans() {}

    static Path write(Path folder) throws IOException {
        Random random = new Random(8);
        List<String> lines = new ArrayList<>(
                List.of("income,age,rate,fee,owner,region,channel,rooms,opened,copies,branch,defaulted"));
        List<String> regions = List.of("north", "North", "south", "\"Zürich, city\"", "NA", "");
        for (int row = 0; row < ROWS; row++) {
            boolean late = row > ROWS - 200;
            double income = 50_000 + 15_000 * random.nextGaussian();
            int age = 20 + random.nextInt(50);
            int region = random.nextInt(regions.size());
            boolean kiosk = row % 97 == 0;
            double logOdds = 1 - income / 40_000 - age / 60.0 + region / 5.0;
            boolean defaulted = !kiosk && random.nextDouble() < 1 / (1 + Math.exp(-logOdds));
            lines.add(String.join(
                    ",",
                    row % 13 == 0 ? "" : String.format(Locale.ROOT, "%.2f", income),
                    "" + age,
                    "0." + (10 + random.nextInt(89)),
                    random.nextInt(900) + ".25",
                    "" + random.nextBoolean(),
                    late && row % 2 == 0 ? "island" : regions.get(region),
                    kiosk ? "kiosk" : random.nextBoolean() ? "web" : "phone",
                    late && row % 3 == 0 ? "4+" : "" + (1 + random.nextInt(3)),
                    "2024-03-" + (10 + row % 19),
                    "" + (1 + random.nextInt(3)),
                    "b" + random.nextInt(12),
                    row % 401 == 7 ? "" : defaulted ? "yes" : "no"));
        }
        return Files.write(folder.resolve("loans.csv"), lines);
    }

    static TrainingOptions options() {
        return new TrainingOptions().target("defaulted");
    }

    /** The same terms, decisions and figures, to 1e-9. */
    static void assertSame(Model actual, Model expected) {
        assertThat(actual)
                .usingRecursiveComparison()
                .withEqualsForType(
                        (one, other) -> Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(other)), Double.class)
                .ignoringFields("provenance.source", "provenance.productVersion")
                .isEqualTo(expected);
    }
}
