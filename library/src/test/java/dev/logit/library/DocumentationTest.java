package dev.logit.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles the Java in the manual. A block that declares a public type is a file of its own. A page's other blocks
 * continue each other, in a method that is given a {@code dataSource}.
 */
class DocumentationTest {
    private static final Path ROOT = Path.of("..");
    private static final String NEEDS_SPARK = "scale.md";
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```java\\R(.*?)^```");
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;$");
    private static final Pattern PUBLIC_TYPE = Pattern.compile("(?m)^public (?:final )?(?:class|record) (\\w+)");

    @TempDir
    Path folder;

    static List<Path> pagesWithJava() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> manual = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(top, manual).sorted().toList()) {
                if (page.toString().endsWith(".md")
                        && !page.endsWith(NEEDS_SPARK)
                        && BLOCK.matcher(Files.readString(page)).find()) {
                    pages.add(page);
                }
            }
        }
        assertThat(pages).contains(ROOT.resolve("docs/library.md"), ROOT.resolve("docs/plugins.md"));
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void compiles(Path page) throws IOException {
        assertThat(complaints(Files.readString(page))).isEmpty();
    }

    @Test
    void aCallThatDoesNotExistIsNoticed() throws IOException {
        assertThat(complaints("```java\nimport dev.logit.library.Logit;\nLogit.create().fly();\n```"))
                .contains("fly()");
    }

    private String complaints(String page) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()));
        StringBuilder statements = new StringBuilder();
        for (Matcher block = BLOCK.matcher(page); block.find(); ) {
            Matcher type = PUBLIC_TYPE.matcher(block.group(1));
            if (type.find()) {
                arguments.add(write(type.group(1), block.group(1)));
            } else {
                statements.append(block.group(1));
            }
        }
        String imports =
                IMPORT.matcher(statements).results().map(MatchResult::group).collect(joining("\n"));
        arguments.add(write(
                "Page",
                "%s%nclass Page { void run(javax.sql.DataSource dataSource) throws Exception {%n%s}}"
                        .formatted(imports, IMPORT.matcher(statements).replaceAll(""))));
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(new String[0]));
        return status == 0 ? "" : messages.toString(UTF_8);
    }

    private String write(String type, String code) throws IOException {
        return Files.writeString(folder.resolve(type + ".java"), code).toString();
    }
}
