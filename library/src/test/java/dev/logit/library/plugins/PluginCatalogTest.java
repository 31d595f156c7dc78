package dev.logit.library.plugins;

import static dev.logit.library.plugins.PluginJars.source;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.logit.application.plugin.Catalog;
import dev.logit.application.plugin.Catalog.Entry;
import dev.logit.application.source.Address;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Source;
import dev.logit.application.source.Sources;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginCatalogTest {
    private static final String ONE_ROW = "return new RowTable(\"t\", List.of(\"a\"), List.of(List.of(1)).stream());";

    private static PluginJars jars;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path scratch) throws IOException {
        jars = new PluginJars(
                scratch,
                Map.of(
                        "Good", source("Good", "good", ONE_ROW),
                        "Impostor", source("Impostor", "csv", ONE_ROW),
                        "Future", source("Future", "future", ONE_ROW),
                        "Child", "public class Child extends Good { public String name() { return \"child\"; } }",
                        "Nameless", "public class Nameless extends Good { public String name() { return null; } }",
                        "Unborn",
                                "public class Unborn extends Good { public Unborn() { throw new Error(\"no licence\"); } }",
                        "Needy", source("Needy", "needy", "return new Good().open(address);"),
                        "Empty", source("Empty", "empty", "return null;"),
                        "Midway",
                                source(
                                        "Midway",
                                        "midway",
                                        "return new RowTable(\"t\", List.of(\"a\"), List.of(0).stream().map(n -> List.of(1 / n)));")));
        jars.postdate("Future");
    }

    @Test
    void listsTheBundledPluginsWithoutProblems() {
        PluginCatalog catalog = PluginCatalog.load(List.of());

        assertThat(catalog.entries())
                .extracting(Entry::kind, entry -> entry.plugin().name())
                .contains(tuple("source", "csv"), tuple("model format", "json"), tuple("exporter", "pmml"));
        assertThat(catalog.problems()).isEmpty();
        assertThatThrownBy(() -> catalog.named(Source.class, "cvs")).hasMessageContaining("Nearest: csv");
    }

    @Test
    void findsAPluginAndNamesItsJarEvenIfItsFolderIsGivenTwice() throws IOException {
        jars.pack(folder.resolve("my plugin+1.jar"), "Good");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder, folder.resolve(".")))) {
            assertThat(catalog.entries())
                    .extracting(Entry::kind, entry -> entry.plugin().name(), Entry::jar)
                    .containsOnlyOnce(tuple("source", "good", "my plugin+1.jar"));
            assertThat(read(catalog, "good")).containsExactly("1");
            assertThat(catalog.loader().getResource("Good.class")).isNotNull();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Child, needs the class Good",
        "Future, built for a newer Java",
        "Absent, Absent not found",
        "not a name, Illegal"
    })
    void aPluginThatCannotBeLoadedCostsOnlyItself(String declared, String cause) throws IOException {
        jars.pack(folder.resolve("faulty.jar"), List.of(declared), "Child", "Future");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThat(catalog.problems()).singleElement().asString().contains("faulty.jar", cause);
            assertThat(catalog.named(Source.class, "csv").name()).isEqualTo("csv");
            assertThatThrownBy(() -> catalog.named(Source.class, "child")).hasMessageContainingAll("faulty.jar", cause);
        }
    }

    @Test
    void theOtherPluginsOfAJarSurviveThoseThatThrow() throws IOException {
        jars.pack(folder.resolve("mixed.jar"), List.of("Unborn", "Nameless", "Good"), "Unborn", "Nameless", "Good");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThat(catalog.problems())
                    .satisfiesExactly(
                            first -> assertThat(first).contains("mixed.jar", "no licence"),
                            second -> assertThat(second).contains("mixed.jar", "name is null"));
            assertThat(read(catalog, "good")).containsExactly("1");
        }
    }

    @Test
    void namesAFileThatIsNoJar() throws IOException {
        Files.writeString(folder.resolve("download.jar"), "<html>Not found</html>");
        jars.pack(folder.resolve("good.jar"), "Good");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThat(catalog.problems()).singleElement().asString().contains("download.jar cannot be read");
            assertThat(read(catalog, "good")).containsExactly("1");
        }
    }

    @Test
    void twoVersionsOfOnePluginAreNeverResolvedSilently() throws IOException {
        jars.pack(folder.resolve("good-1.jar"), "Good");
        jars.pack(folder.resolve("good-2.jar"), "Good");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThatThrownBy(() -> read(catalog, "good")).hasMessageContainingAll("good-1.jar", "good-2.jar");
            assertThat(catalog.problems()).hasSize(1);
            assertThat(catalog.named(Source.class, "csv").name()).isEqualTo("csv");
        }
    }

    @Test
    void aBundledNameCannotBeTakenOver() throws IOException {
        jars.pack(folder.resolve("impostor.jar"), "Impostor");

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThatThrownBy(() -> read(catalog, "rows.csv"))
                    .hasMessageContainingAll("More than one source is named 'csv'", "impostor.jar");
        }
    }

    @ParameterizedTest
    @CsvSource({"Needy, needs the class Good", "Empty, gave null from open()", "Midway, ArithmeticException"})
    void aPluginThatFailsAtWorkIsNamedWithItsJar(String type, String cause) throws IOException {
        jars.pack(folder.resolve("faulty.jar"), type);
        String name = type.toLowerCase(Locale.ROOT);

        try (PluginCatalog catalog = PluginCatalog.load(List.of(folder))) {
            assertThatThrownBy(() -> read(catalog, name))
                    .hasMessageContainingAll("The source '" + name + "' in faulty.jar", cause)
                    .isInstanceOfSatisfying(
                            LogitException.class,
                            failure -> assertThat(failure.kind()).isEqualTo(LogitException.Kind.PLUGIN));
        }
    }

    @Test
    void refusesAFolderThatIsNotThere() {
        assertThatThrownBy(() -> PluginCatalog.load(List.of(folder.resolve("plugnis"))))
                .hasMessageContaining("plugnis is not a folder");
    }

    private static List<String> read(Catalog catalog, String location) throws IOException {
        List<String> cells = new ArrayList<>();
        RowWriter writer = new RowWriter(1, "row", batch -> cells.add(batch.text(0, 0)));
        try (Table table = new Sources(catalog).open(Address.of(location), null)) {
            table.splits(new int[] {0}).next().read(writer);
        }
        writer.flush();
        return cells;
    }
}
