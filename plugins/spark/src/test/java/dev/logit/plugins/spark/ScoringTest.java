package dev.logit.plugins.spark;

import static org.apache.spark.sql.functions.lit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@OnCluster
class ScoringTest {
    private static Path loans;
    private static Model model;

    @BeforeAll
    static void train(@TempDir Path folder) throws IOException {
        loans = Loans.write(folder);
        model = Logit.create().train(Data.file(loans), Loans.options()).model();
    }

    @Test
    void aFrameGetsTheScoresOfItsFile() throws IOException {
        Path file = loans.resolveSibling("scores.csv");
        Logit.create().scores(model, Data.file(loans)).keep("age").toFile(file);
        List<String> expected = Files.readAllLines(file);

        List<Row> rows = SparkLogit.score(model, Driver.typed(loans)).collectAsList();

        assertThat(rows).hasSize(Loans.ROWS);
        for (int row = 0; row < rows.size(); row++) {
            String[] cells = expected.get(row + 1).split(",");
            assertThat(rows.get(row).<Double>getAs("probability")).isEqualTo(Double.parseDouble(cells[1]));
            assertThat(rows.get(row).<String>getAs("prediction")).isEqualTo(cells[2]);
        }
    }

    @Test
    void columnsKeepTheirNamesUnlessAScoreNeedsThem() {
        Dataset<Row> frame = Driver.typed(loans)
                .withColumnRenamed("age", "AGE")
                .withColumn("a.b", lit(1))
                .withColumn("score", lit(2))
                .withColumn("probability", lit(3));

        Dataset<Row> scored = SparkLogit.score(model, frame);

        assertThat(scored.columns())
                .startsWith("income", "AGE")
                .endsWith("a.b", "score", "input_probability", "probability", "prediction");
        assertThat(scored.first().<Integer>getAs("input_probability")).isEqualTo(3);
    }

    @Test
    void anAbsentColumnIsRefusedBeforeAnyJob() {
        assertThatThrownBy(() -> SparkLogit.score(model, Driver.typed(loans).drop("region")))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining("region");
    }
}
