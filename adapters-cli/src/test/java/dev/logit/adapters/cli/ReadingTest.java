package dev.logit.adapters.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.logit.application.plugin.Catalog;
import dev.logit.application.source.Address;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Plugin;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Who is given which option and password. */
class ReadingTest {
    private final List<String> questions = new ArrayList<>();

    /** A source that only declares options. */
    private record Declaring(String name, List<Option> options) implements Source {
        Declaring(String name, String... keys) {
            this(
                    name,
                    Arrays.stream(keys).map(key -> new Option(key, null, key)).toList());
        }

        @Override
        public String description() {
            return name;
        }

        @Override
        public boolean accepts(Address address) {
            return address.location().startsWith(name);
        }

        @Override
        public Table open(Address address) {
            throw new AssertionError("not opened here");
        }
    }

    @Test
    void thePasswordGoesOnlyToASourceThatDeclaresIt() {
        Map<String, String> environment = Map.of(Secrets.VARIABLE, "set");
        assertThat(settings(environment, "file")).isEmpty();
        assertThat(settings(environment, "server --user ada")).isEqualTo(Map.of("user", "ada", "password", "set"));
        assertThat(settings(environment, "server?password=own --user ada")).containsOnlyKeys("user");
        assertThat(questions).isEmpty();
    }

    @Test
    void onlyAUserWithoutAPasswordIsAskedAndJustOnce() {
        assertThat(settings(Map.of(), "server")).isEmpty();
        Reading reading = reading(Map.of(), "server --user ada");
        reading.address(List.of());
        assertThat(reading.address(List.of()).settings().values()).containsEntry("password", "typed");
        assertThat(questions).containsExactly("Password for ada: ");
    }

    @Test
    void anOptionGoesToWhoeverDeclaresIt() {
        List<Plugin> optimizers = List.of(new Declaring("sgd", "rate"));
        Reading reading = reading(Map.of(), "file --option sheet=a=b --option rate=2");
        assertThat(reading.address(optimizers).settings().values()).isEqualTo(Map.of("sheet", "a=b"));
        assertThat(reading.optionsFor(optimizers)).isEqualTo(Map.of("rate", "2"));
        assertThatThrownBy(() -> reading.address(List.of())).hasMessageContainingAll("'rate'", "Nearest: sheet");
        assertThatThrownBy(() -> settings(Map.of(), "file --user ada")).hasMessageContaining("--user does not apply");
    }

    private Map<String, String> settings(Map<String, String> environment, String words) {
        return reading(environment, words).address(List.of()).settings().values();
    }

    private Reading reading(Map<String, String> environment, String words) {
        List<Source> sources = List.of(new Declaring("file", "sheet"), new Declaring("server", "user", "password"));
        Catalog catalog = mock(Catalog.class);
        when(catalog.all(Source.class)).thenReturn(sources);
        sources.forEach(
                source -> when(catalog.named(Source.class, source.name())).thenReturn(source));
        Host host = mock(Host.class);
        when(host.plugins(any())).thenReturn(catalog);
        Terminal.Channel nowhere = new Terminal.Channel(OutputStream.nullOutputStream(), true);
        Terminal terminal = new Terminal(nowhere, nowhere, environment, question -> {
            questions.add(question);
            return Optional.of("typed");
        });
        List<String> line = List.of(("train " + words).split(" "));
        Arguments arguments = Parser.parse(line);
        Session session = new Session(arguments, new Screen(terminal, new Secrets(line, environment)), () -> host);
        return new Reading(arguments.operands().get(0), arguments, session);
    }
}
