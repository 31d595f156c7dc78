package com.example.logit;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.plugins.testkit.SourceContract;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesTest extends SourceContract {
    @Override
    protected Source source() {
        return new JsonLines();
    }

    @Override
    protected Address store(Path folder, List<String> names, List<List<String>> rows) throws IOException {
        return write(folder, rows.stream().map(row -> object(names, row)).collect(joining("\n")));
    }

    @Test
    void findsAKeyThatAppearsLateAndLeavesGapsBeforeIt(@TempDir Path folder) throws IOException {
        try (Table table = source().open(write(folder, "{\"a\": 1.50}\n\n{\"b\": true, \"a\": null}\n"))) {
            assertThat(table.columns()).extracting(Column::name).containsExactly("a", "b");
            assertThat(read(table, 0, 1)).containsExactly(List.of("1.50", ""), List.of("", "true"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": [1]}", "7", "{\"a\": ", "{\"a\": 1, \"a\": 2}"})
    void namesTheLineThatIsNotAFlatObject(String line, @TempDir Path folder) throws IOException {
        Address address = write(folder, "{\"a\": 1}\n" + line);

        assertThatThrownBy(() -> source().open(address))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining("rows.jsonl line 2");
    }

    private static String object(List<String> names, List<String> row) {
        return IntStream.range(0, names.size())
                .mapToObj(at -> "\"%s\": \"%s\"".formatted(names.get(at), row.get(at)))
                .collect(joining(", ", "{", "}"));
    }

    private static Address write(Path folder, String text) throws IOException {
        return Address.of(Files.writeString(folder.resolve("rows.jsonl"), text).toString());
    }
}
