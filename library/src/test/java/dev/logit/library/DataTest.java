package dev.logit.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.source.Column;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

class DataTest {
    private final Logit logit = Logit.create();

    @TempDir
    Path folder;

    @Test
    void aFileWithAndWithoutOptions() throws IOException {
        Path file = Parcels.csv(folder);
        assertFits(Data.file(file));

        Files.writeString(file, Files.readString(file), StandardCharsets.UTF_16LE);
        assertFits(Data.file(file).source("csv").option("encoding", "UTF-16LE"));
    }

    @Test
    void aDatabaseByUrlAndByDataSource() throws SQLException {
        SQLiteDataSource database = Parcels.database(folder);

        assertFits(Data.table(database.getUrl(), "parcels"));
        assertFits(Data.query(database.getUrl(), "select carrier, late from parcels"));
        assertFits(Data.table(database, "parcels"));
        assertFits(Data.query(database, "select carrier, late from parcels"));
    }

    @Test
    void arraysAndMaps() {
        boolean[] late = new boolean[Parcels.ROWS];
        double[][] matrix = new double[Parcels.ROWS][];
        for (int row = 0; row < late.length; row++) {
            late[row] = Parcels.isLate(row);
            matrix[row] = new double[] {Parcels.carrier(row).equals("road") ? 1 : 0, late[row] ? 1 : 0};
        }
        List<String> carriers =
                IntStream.range(0, late.length).mapToObj(Parcels::carrier).toList();

        assertFits(Data.of(Columns.empty().with("carrier", carriers).with("late", late)));
        assertFits(Data.of(List.of("road", "late"), matrix));
        assertFits(Data.of(Parcels.maps()));
    }

    @Test
    void nullNanAndAnAbsentKeyAreTheSameGap() {
        double[] numbers = {1, Double.NaN, 3, 4, Double.NaN, 6, 2, 5};
        long[] labels = {0, 1, 1, 0, 0, 1, 0, 1};
        Double[] boxed =
                Arrays.stream(numbers).mapToObj(x -> Double.isNaN(x) ? null : x).toArray(Double[]::new);
        List<Map<String, Object>> maps = IntStream.range(0, labels.length)
                .<Map<String, Object>>mapToObj(row ->
                        boxed[row] == null ? Map.of("y", labels[row]) : Map.of("y", labels[row], "x", boxed[row]))
                .toList();

        List<Term> terms = terms(Data.of(Columns.empty().with("x", numbers).with("y", labels)));

        assertThat(terms).extracting(Term::name).containsExactly("(intercept)", "x", "x:missing");
        assertThat(terms(Data.of(Columns.empty().with("x", boxed).with("y", labels))))
                .isEqualTo(terms);
        assertThat(terms(Data.of(maps))).isEqualTo(terms);
    }

    @Test
    void arraysOfSeveralSplitsGiveEveryRowInOrder() {
        int[] numbers = IntStream.range(0, 40_000).toArray();
        int[] labels =
                IntStream.of(numbers).map(number -> number % 3 == 0 ? 1 : 0).toArray();
        Data data = Data.of(Columns.empty().with("x", numbers).with("y", labels));

        Model model = logit.withThreads(3).train(data, "y").model();

        assertThat(model.terms())
                .isEqualTo(logit.withThreads(1).train(data, "y").model().terms());
        assertThat(logit.withThreads(3).scores(model, data).toList().stream()
                        .mapToInt(row -> ((Long) row.get("x")).intValue())
                        .toArray())
                .isEqualTo(numbers);
    }

    @Test
    void theColumnsOfMapsNeverFollowTheirHashes() throws IOException {
        Map<String, Integer> ordered = new LinkedHashMap<>();
        ordered.put("z", 1);
        ordered.put("y", 1);

        try (Table table = Data.of(List.of(ordered, Map.of("c", 1, "a", 1, "b", 1, "z", 1)))
                .open(logit.plugins())) {
            assertThat(table.columns()).extracting(Column::name).containsExactly("z", "y", "a", "b", "c");
        }
    }

    @Test
    void refusesArraysThatAreNoTable() {
        Columns two = Columns.empty().with("x", new int[2]);

        assertThatThrownBy(() -> two.with("y", new int[3])).hasMessageContaining("'y' has 3 values");
        assertThatThrownBy(() -> terms(Data.of(two.with("x", new int[2])))).hasMessageContaining("Two columns");
        assertThatThrownBy(() -> terms(Data.of(List.of("x", "y"), new double[][] {{1, 0}, {1}})))
                .hasMessageContaining("index 1 has 1 value for 2 names");
        assertThatThrownBy(() -> terms(Data.of(List.of()))).isInstanceOf(LogitException.class);
        assertThatThrownBy(() -> terms(Data.of(Columns.empty().with("y", new int[0]))))
                .isInstanceOf(LogitException.class);
        assertThatThrownBy(() -> Data.of(two).option("delimiter", ";")).isInstanceOf(LogitException.class);
    }

    private List<Term> terms(Data data) {
        return logit.train(data, "y").model().terms();
    }

    private void assertFits(Data data) {
        Parcels.assertFits(logit.train(data, "late").model());
    }
}
