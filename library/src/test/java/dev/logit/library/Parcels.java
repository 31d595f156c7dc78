package dev.logit.library;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sqlite.SQLiteDataSource;

/** A table whose fit is known in closed form: by rail 10 of 40 parcels are late, and by road 15 of 20. */
final class Parcels {
    static final double INTERCEPT = Math.log(10.0 / 30);
    static final double ROAD = Math.log(15.0 / 5) - INTERCEPT;
    /** Woolf's formula for the log odds ratio of a two-by-two table. */
    static final double ROAD_ERROR = Math.sqrt(1.0 / 10 + 1.0 / 30 + 1.0 / 15 + 1.0 / 5);

    static final int ROWS = 60;

    private Parcels() {}

    static String carrier(int row) {
        return row < 40 ? "rail" : "road";
    }

    static boolean isLate(int row) {
        return row < 10 || row >= 45;
    }

    static List<Map<String, Object>> maps() {
        return IntStream.range(0, ROWS)
                .mapToObj(row -> Map.<String, Object>of("parcel_id", row, "carrier", carrier(row), "late", isLate(row)))
                .toList();
    }

    static Path csv(Path folder) throws IOException {
        return Files.writeString(
                folder.resolve("parcels.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> row + "," + carrier(row) + "," + isLate(row))
                        .collect(joining("\n", "parcel_id,carrier,late\n", "\n")));
    }

    /** Makes the table parcels in a new SQLite file. */
    static SQLiteDataSource database(Path folder) throws SQLException {
        SQLiteDataSource database = new SQLiteDataSource();
        database.setUrl("jdbc:sqlite:" + folder.resolve("parcels.db"));
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("create table parcels (parcel_id integer, carrier text, late text)");
            statement.execute(IntStream.range(0, ROWS)
                    .mapToObj(row -> "(" + row + ", '" + carrier(row) + "', '" + isLate(row) + "')")
                    .collect(joining(", ", "insert into parcels values ", "")));
        }
        return database;
    }

    static void assertFits(Model model) {
        double accuracy = 1e-4 * ROAD_ERROR;
        assertThat(model.terms()).hasSize(2);
        assertThat(model.intercept().coefficient()).isCloseTo(INTERCEPT, within(accuracy));
        Estimate road = model.terms().get(1).estimate();
        assertThat(road.coefficient()).isCloseTo(ROAD, within(accuracy));
        assertThat(road.stdError()).isCloseTo(ROAD_ERROR, within(accuracy));
    }
}
