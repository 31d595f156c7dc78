package dev.logit.adapters.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.adapters.jdbc.sql.Engine;
import dev.logit.application.source.Address;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuckdbTest extends FileEngineContract {
    @Override
    Engine engine() {
        return Engine.DUCKDB;
    }

    @Override
    String counting(long rows) {
        return "SELECT n FROM generate_series(1, " + rows + ") s(n)";
    }

    @Override
    List<Sample> samples() {
        return List.of(
                Sample.number("UTINYINT", "200"),
                Sample.number("BIGINT", "9007199254740993"),
                Sample.number("UBIGINT", "18446744073709551615"),
                Sample.number("HUGEINT", "-123456789012345678901234567890"),
                Sample.number("FLOAT", "0.1"),
                Sample.number("DOUBLE", "'0.30000000000000004'", "0.30000000000000004"),
                Sample.number("DECIMAL(30,3)", "12345678901234567890.120"),
                Sample.any("BOOLEAN", "TRUE", "true"),
                Sample.text("VARCHAR", "007"),
                Sample.text("ENUM('low', 'high')", "high"),
                Sample.text("UUID", "123e4567-e89b-12d3-a456-426614174000"),
                Sample.temporal("DATE", "2024-02-29"),
                Sample.temporal("TIME", "01:02:03.123"),
                Sample.temporal("TIMESTAMP", "2024-02-29 01:02:03.123456"),
                Sample.temporal("TIMESTAMP_NS", "2024-02-29 01:02:03.123456789"),
                Sample.temporal("INTERVAL", "3 days"),
                Sample.opaque("JSON", "'{\"a\": 1}'", "{\"a\": 1}"),
                Sample.opaque("VARCHAR[]", "['a,b', NULL]", "['a,b', NULL]"),
                Sample.opaque("STRUCT(\"a b\" INTEGER)", "{'a b': 1}", "{'a b': 1}"),
                Sample.opaque("BLOB", "'\\x00\\xFF'", "\\x00ff"));
    }

    @Test
    void readsParquetWithoutADatabaseButWritesNoScoresToMemory() throws Exception {
        createLoans();
        String file = "'" + folder.resolve("loans.parquet") + "'";
        rig.execute("COPY loans TO " + file);
        Address memory = Address.of("jdbc:duckdb:");
        assertThat(Rig.read(memory.with("query", "FROM " + file))).isEqualTo(loans());
        assertThatThrownBy(() -> Rig.copy(memory.with("query", "FROM " + file), memory.with("table", "scores")))
                .hasMessageContaining("--into-url");
    }
}
