package dev.logit.adapters.jdbc.sql;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNameTest {
    @Property(seed = "3")
    void readsBackWhatAnEngineQuoted(
            @ForAll Engine engine,
            @ForAll @NotEmpty @Chars({'a', '.', '"', '`', ' '}) String schema,
            @ForAll @NotEmpty @Chars({'a', '.', '"', '`', ' '}) String table) {
        assertThat(TypedName.parse(engine.quote(schema) + "." + engine.quote(table))
                        .parts())
                .containsExactly(new TypedName.Part(schema, true), new TypedName.Part(table, true));
    }

    @ParameterizedTest
    @ValueSource(strings = {"my rows", "a.", ".a", "a..b", "\"a\"b", "\"open"})
    void takesWholeWhatIsNotQualified(String typed) {
        assertThat(TypedName.parse(typed)).isEqualTo(TypedName.whole(typed));
    }
}
