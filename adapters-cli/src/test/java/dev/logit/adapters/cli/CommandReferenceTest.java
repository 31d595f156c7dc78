package dev.logit.adapters.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Makes docs/commands.md from the commands. Run it with {@code -Dupdate.docs=true} after changing one. */
class CommandReferenceTest {
    private static final Path PAGE = Path.of("..", "docs", "commands.md");
    private static final String INTRODUCTION = """
            <!-- Made from the commands: mvn -pl adapters-cli -am verify -Dupdate.docs=true -->
            # Commands

            `logit COMMAND --help` prints the same reference.

            - Results go to standard output, in UTF-8. Progress, notices and the log go to standard error.
            - The exit status is 0 when done, 1 for a problem with the data or the surroundings, and 2 for a wrong
              command line. A reader that leaves early, as in `logit predict ... | head`, is no error.
            - Lists are comma-separated, and their options can be repeated. `\\,` is a comma within a name.
            - An output file appears whole or not at all, and is never an input or another output. `-` is standard
              output; if a model or report goes there, the summary goes to standard error.
            - Control and text-direction characters in names and levels are shown as `\\u001b` and the like. Scores and
              exports that go to a file or a pipe keep them.
            - Progress shows on a terminal, after the first second. `NO_COLOR` turns colour off.
            - No option takes a password. It comes from the URL, or else from `LOGIT_PASSWORD`, or else, with `--user` on
              a terminal, from a prompt. Messages show it as `***`.
            """;

    @Test
    void thePageIsCurrent() throws IOException {
        StringBuilder page = new StringBuilder(INTRODUCTION);
        Cli.COMMANDS.forEach(command -> describe(command.syntax(), page));
        for (Syntax.Section shared : List.of(Reading.SECTION, Session.GENERAL)) {
            page.append("\n## ").append(shared.heading()).append("\n\n");
            describe(shared, "Option", page);
        }
        if (Boolean.getBoolean("update.docs")) {
            Files.writeString(PAGE, page);
        }
        assertThat(Files.readString(PAGE)).as("rerun with -Dupdate.docs=true").isEqualTo(page.toString());
    }

    @Test
    void everyExampleParsesAndAllHelpFitsThePage() {
        for (Command command : Cli.COMMANDS) {
            Syntax syntax = command.syntax();
            assertThat(syntax.examples()).isNotEmpty();
            assertThat(Help.of(syntax, new Page(false)).toString().lines()).allMatch(line -> line.length() <= 100);
            for (String example : syntax.examples()) {
                String words =
                        example.replaceAll("^.*?logit | \\|.*|\\)\"$", "").replaceAll("'.*'", "quoted");
                Arguments arguments = Parser.parse(List.of(words.split(" ")));
                syntax.checkOperands(arguments.operands());
                assertThat(arguments.command()).isSameAs(command);
            }
        }
    }

    private static void describe(Syntax syntax, StringBuilder page) {
        page.append("\n## %s\n\n%s\n\n```\n%s\n```\n".formatted(syntax.name(), syntax.purpose(), syntax.usage()));
        if (!syntax.operands().isEmpty()) {
            page.append("\n| Argument | Meaning |\n|---|---|\n");
            syntax.operands().forEach(operand -> page.append(row(operand.label(), operand.description())));
        }
        for (Syntax.Section section : syntax.sections()) {
            if (!section.equals(Reading.SECTION)) {
                describe(section, section.heading(), page.append('\n'));
            }
        }
        if (syntax.sections().contains(Reading.SECTION)) {
            page.append("\nIt also takes the options under [Reading](#reading).\n");
        }
        page.append("\n```sh\n").append(String.join("\n", syntax.examples())).append("\n```\n");
    }

    private static void describe(Syntax.Section section, String heading, StringBuilder page) {
        page.append("| ").append(heading).append(" | Meaning |\n|---|---|\n");
        section.flags().forEach(flag -> page.append(row(flag.usage(), flag.description())));
    }

    private static String row(String name, String meaning) {
        return "| `" + name.replace("|", "\\|") + "` | " + meaning + " |\n";
    }
}
