package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import picocli.AutoComplete;

/** {@code logit completion}. */
final class CompletionCommand implements Command {
    private static final Syntax SYNTAX = new Syntax(
            "completion",
            "Print a script that completes commands and options in bash and zsh.",
            "",
            List.of(),
            List.of(),
            List.of("eval \"$(logit completion)\""));

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public void run(Arguments arguments, Session session) throws IOException {
        String script = AutoComplete.bash("logit", Parser.commandLine(Cli.COMMANDS));
        session.screen().data().write(script.getBytes(UTF_8));
    }
}
