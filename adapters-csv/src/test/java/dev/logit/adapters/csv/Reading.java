package dev.logit.adapters.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that the source gives for some content. */
record Reading(List<String> names, List<List<String>> rows, List<Long> lines, List<String> notices, DecimalHint hint) {
    /** Reads in small splits. The options alternate keys and values. */
    static Reading of(String text, String... options) {
        return of(text.getBytes(UTF_8), 16, options);
    }

    static Reading of(byte[] content, int splitSize, String... options) {
        Address address = Address.of("-");
        for (int at = 0; at < options.length; at += 2) {
            address = address.with(options[at], options[at + 1]);
        }
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(content));
        try (Table table = new CsvSource(splitSize).open(address)) {
            return of(table);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } finally {
            System.setIn(original);
        }
    }

    private static Reading of(Table table) throws IOException {
        List<String> names = table.columns().stream().map(Column::name).toList();
        List<List<String>> rows = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        RowWriter writer = new RowWriter(names.size(), "", batch -> {
            for (int row = 0; row < batch.rows(); row++) {
                List<String> cells = new ArrayList<>();
                for (int column = 0; column < batch.width(); column++) {
                    cells.add(batch.text(row, column));
                }
                rows.add(cells);
                lines.add(batch.position(row));
            }
        });
        for (Iterator<Split> splits =
                        table.splits(IntStream.range(0, names.size()).toArray());
                splits.hasNext(); ) {
            splits.next().read(writer);
        }
        writer.flush();
        return new Reading(names, rows, lines, table.notices(), table.decimalHint());
    }

    /** The header and the rows, with a bar between cells and a slash between rows. */
    String table() {
        return Stream.concat(Stream.of(names), rows.stream())
                .map(row -> String.join("|", row))
                .collect(joining("/"));
    }
}
