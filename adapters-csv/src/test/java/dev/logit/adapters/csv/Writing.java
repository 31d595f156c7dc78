package dev.logit.adapters.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Column;
import dev.logit.application.source.RowWriter;
import dev.logit.domain.plugin.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Runs the writer. */
final class Writing {
    private Writing() {}

    static String csv(List<String> names, List<? extends List<?>> rows, Settings settings) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        List<TableWriter.Chunk> chunks = new ArrayList<>();
        try (TableWriter writer =
                new CsvFormat().open(output, names.stream().map(Column::of).toList(), settings)) {
            RowWriter batches = new RowWriter(names.size(), "row", batch -> chunks.add(writer.prepare(batch)));
            for (List<?> row : rows) {
                row.forEach(batches::value);
                batches.endRow(0);
            }
            batches.flush();
            for (TableWriter.Chunk chunk : chunks) {
                chunk.write();
            }
            writer.commit();
        }
        return output.toString(UTF_8);
    }
}
