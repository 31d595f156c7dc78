package dev.logit.adapters.cli;

import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Runs one command line. */
public final class Cli {
    static final List<Command> COMMANDS = List.of(
            new TrainCommand(),
            new PredictCommand(),
            new EvaluateCommand(),
            new ShowCommand(),
            new ExportCommand(),
            new OddsCommand(),
            new PluginsCommand(),
            new CompletionCommand());

    private Cli() {}

    /**
     * Prints results and errors to the terminal, and neither throws nor exits.
     *
     * @param host asked for only by a command that needs it, so it can be prepared while the line is parsed
     * @return the exit status: 0 done, 1 a problem with the data or the surroundings, 2 a wrong command line
     */
    public static int run(Terminal terminal, Supplier<Host> host, String... words) {
        List<String> line = List.of(words);
        Screen screen = new Screen(terminal, new Secrets(line, terminal.environment()));
        boolean verbose = false;
        try {
            Arguments arguments = Parser.parse(line);
            verbose = arguments.has(Session.VERBOSE);
            screen.setQuiet(arguments.has(Session.QUIET));
            dispatch(arguments, new Session(arguments, screen, host));
            screen.flush();
            return 0;
        } catch (IOException | RuntimeException | Error thrown) {
            if (screen.hasLostItsReader()) {
                return 0;
            }
            Failure failure = Failure.of(thrown);
            screen.error(failure.message());
            if (verbose) {
                screen.log(Failure.stackTrace(thrown));
            }
            return failure.status();
        }
    }

    private static void dispatch(Arguments arguments, Session session) throws IOException {
        Screen screen = session.screen();
        Command command = arguments.command();
        if (arguments.has(Session.VERSION)) {
            screen.print(screen.page().line("logit " + version()));
        } else if (arguments.has(Session.HELP)) {
            screen.print(command == null ? Help.overview(screen.page()) : Help.of(command.syntax(), screen.page()));
        } else if (command == null) {
            throw LogitException.usage("Name a command, as in 'logit train payments.csv --target fraud'.\n"
                    + "'logit --help' lists them.");
        } else {
            command.syntax().checkOperands(arguments.operands());
            command.run(arguments, session);
        }
    }

    private static String version() {
        return Objects.requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
