package dev.logit.library.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;

/** Builds real plugin jars from source, as a stranger would. */
final class PluginJars {
    private static final String IMPORTS = """
            import dev.logit.application.source.*;
            import java.util.*;
            """;

    private final Path classes;

    /** Compiles classes of the unnamed package, given by name and source. */
    PluginJars(Path scratch, Map<String, String> sources) throws IOException {
        classes = Files.createDirectories(scratch.resolve("classes"));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = scratch.resolve(source.getKey() + ".java");
            arguments.add(Files.writeString(file, IMPORTS + source.getValue()).toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(new String[0])))
                .isZero();
    }

    /** The code of a source that accepts the address that is its name. */
    static String source(String type, String name, String open) {
        return """
                public class %s implements Source {
                    public String name() { return "%s"; }
                    public String description() { return "A test"; }
                    public boolean accepts(Address address) { return address.location().equals(name()); }
                    public Table open(Address address) { %s }
                }
                """.formatted(type, name, open);
    }

    /** Packs some of the classes, and declares some as sources. */
    void pack(Path jar, List<String> declared, String... types) throws IOException {
        try (JarOutputStream output = new JarOutputStream(Files.newOutputStream(jar))) {
            output.putNextEntry(new JarEntry("META-INF/services/" + Source.class.getName()));
            output.write(String.join("\n", declared).getBytes(UTF_8));
            for (String type : types) {
                output.putNextEntry(new JarEntry(type + ".class"));
                Files.copy(classes.resolve(type + ".class"), output);
            }
        }
    }

    void pack(Path jar, String type) throws IOException {
        pack(jar, List.of(type), type);
    }

    /** Makes a class look as if a far newer compiler had written it. */
    void postdate(String type) throws IOException {
        Path file = classes.resolve(type + ".class");
        byte[] bytes = Files.readAllBytes(file);
        bytes[6] = 1;
        Files.write(file, bytes);
    }
}
