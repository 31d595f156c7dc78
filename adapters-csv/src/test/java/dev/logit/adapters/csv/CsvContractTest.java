package dev.logit.adapters.csv;

import dev.logit.application.source.Address;
import dev.logit.application.source.Source;
import dev.logit.plugins.testkit.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

class CsvContractTest extends SourceContract {
    @Override
    protected Source source() {
        return new CsvSource(4096);
    }

    @Override
    protected Address store(Path folder, List<String> names, List<List<String>> rows) throws IOException {
        List<String> lines = Stream.concat(Stream.of(names), rows.stream())
                .map(row -> String.join(",", row))
                .toList();
        return Address.of(Files.write(folder.resolve("table.csv"), lines).toString());
    }
}
