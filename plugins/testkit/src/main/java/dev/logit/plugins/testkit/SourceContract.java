package dev.logit.plugins.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Source;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every {@link Source} must do. A source's test extends this, and says how to store a table. */
public abstract class SourceContract {
    private static final List<String> NAMES = List.of("city", "amount", "late");
    private static final List<String> CITIES = List.of("Oslo", "S\u00e3o Paulo", "\u6771\u4eac");
    private static final int ROWS = 5000;

    protected abstract Source source();

    /**
     * Stores a table where the source can read it. No cell is empty or needs quoting in any usual format.
     *
     * @param folder an empty folder that is removed after the test
     */
    protected abstract Address store(Path folder, List<String> names, List<List<String>> rows) throws Exception;

    /** Reads the splits one after another, and gives each cell as text. */
    public static List<List<String>> read(Table table, int... wanted) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        for (Iterator<Split> splits = table.splits(wanted); splits.hasNext(); ) {
            rows.addAll(read(splits.next(), wanted.length));
        }
        return rows;
    }

    @Test
    public void isRegisteredUnderANameWithADescription() {
        assertThat(source().name()).matches("\\S+");
        assertThat(source().description()).isNotBlank();
        assertThat(ServiceLoader.load(Source.class)).hasAtLeastOneElementOfType(source().getClass());
    }

    @Test
    public void acceptsItsAddressAndNamesTheColumns(@TempDir Path folder) throws Exception {
        Address address = store(folder, NAMES, rows());
        assertThat(source().accepts(address)).isTrue();
        source().checkAccepts(address.settings());
        try (Table table = source().open(address)) {
            assertThat(table.name()).isNotBlank();
            assertThat(table.columns()).extracting(Column::name).isEqualTo(NAMES);
        }
    }

    @Test
    public void givesEveryRowInOrder(@TempDir Path folder) throws Exception {
        try (Table table = source().open(store(folder, NAMES, rows()))) {
            assertThat(read(table, 0, 1, 2)).isEqualTo(rows());
        }
    }

    @Test
    public void givesOnlyTheWantedColumns(@TempDir Path folder) throws Exception {
        Address address = store(folder, NAMES, rows());
        try (Table table = source().open(address)) {
            assertThat(read(table, 1))
                    .isEqualTo(rows().stream().map(row -> row.subList(1, 2)).toList());
        }
        try (Table table = source().open(address)) {
            assertThat(read(table)).hasSize(ROWS);
        }
    }

    @Test
    public void givesTheSameSplitsWhenTheyAreReadSideBySide(@TempDir Path folder) throws Exception {
        Address address = store(folder, NAMES, rows());
        assertThat(readSplits(address, 4)).isEqualTo(readSplits(address, 1));
    }

    @Test
    public void canBeClosedUnreadAndTwice(@TempDir Path folder) throws Exception {
        Address address = store(folder, NAMES, rows());
        Table unread = source().open(address);
        unread.close();
        unread.close();
        try (Table table = source().open(address)) {
            assertThat(read(table, 0)).hasSize(ROWS);
        }
    }

    private List<List<List<String>>> readSplits(Address address, int threads) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try (Table table = source().open(address)) {
            List<Future<List<List<String>>>> pending = new ArrayList<>();
            table.splits(new int[] {0, 1, 2})
                    .forEachRemaining(split -> pending.add(pool.submit(() -> read(split, NAMES.size()))));
            List<List<List<String>>> splits = new ArrayList<>();
            for (Future<List<List<String>>> split : pending) {
                splits.add(split.get());
            }
            return splits;
        } finally {
            pool.shutdownNow();
        }
    }

    private static List<List<String>> read(Split split, int width) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        RowWriter writer = new RowWriter(width, "row", batch -> {
            for (int row = 0; row < batch.rows(); row++) {
                List<String> cells = new ArrayList<>();
                for (int column = 0; column < width; column++) {
                    cells.add(batch.text(row, column));
                }
                rows.add(cells);
            }
        });
        split.read(writer);
        writer.flush();
        return rows;
    }

    private static List<List<String>> rows() {
        return IntStream.range(0, ROWS)
                .mapToObj(row -> List.of(CITIES.get(row % CITIES.size()), row + ".5", row % 7 == 0 ? "yes" : "no"))
                .toList();
    }
}
