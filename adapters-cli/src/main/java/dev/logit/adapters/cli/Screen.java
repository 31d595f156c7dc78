package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Everything that a run prints goes through here: results to standard output, the rest to standard error. */
final class Screen {
    private final Terminal terminal;
    private final Secrets secrets;
    private final StandardOutput out;
    private final OutputStream data;
    private final long started = System.nanoTime();
    private boolean quiet;
    private boolean fileAbandoned;
    private int statusWidth;

    Screen(Terminal terminal, Secrets secrets) {
        this.terminal = terminal;
        this.secrets = secrets;
        this.out = new StandardOutput(terminal.out().stream());
        this.data = terminal.out().interactive() ? new PrintableStream(out) : out;
    }

    void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    /** An empty page for {@link #print}. */
    Page page() {
        return new Page(hasColour(terminal.out()));
    }

    void print(Page page) {
        out.write(page.toString().getBytes(UTF_8));
    }

    /** Standard output for scores and exports, which reach a file or a pipe unchanged. */
    OutputStream data() {
        return data;
    }

    /** Standard output for JSON, whose meaning the escapes do not change. */
    Json json() {
        return new Json(new PrintableStream(out));
    }

    void flush() throws IOException {
        data.flush();
    }

    boolean hasLostItsReader() {
        return out.hasLostItsReader() && !fileAbandoned;
    }

    /** From here on a reader that left is an error too, since more than its own output is lost. */
    void noteAbandonedFile() {
        fileAbandoned = true;
    }

    /**
     * A progress line, if somebody is watching.
     *
     * @param beside whether results go to standard output meanwhile
     */
    ProgressLine progress(boolean beside) {
        boolean shown = !quiet
                && terminal.err().interactive()
                && !(beside && terminal.out().interactive());
        return new ProgressLine(shown ? this::status : text -> {}, () -> System.nanoTime() - started);
    }

    void notice(String message) {
        if (!quiet && !message.isEmpty()) {
            log(message);
        }
    }

    void warning(String message) {
        say(Style.YELLOW, "Warning: ", message);
    }

    void error(String message) {
        say(Style.RED, "Error: ", message);
    }

    void log(String message) {
        say(Style.PLAIN, "", message);
    }

    /** The password from the environment, or else from the user if the question is given. */
    Optional<String> password(@Nullable String question) {
        if (question != null && secrets.password().isEmpty()) {
            terminal.passwordPrompt().apply(Printable.line(question)).ifPresent(secrets::remember);
        }
        return secrets.password();
    }

    private synchronized void say(Style style, String label, String message) {
        status("");
        String safe = Printable.lines(secrets.redact(message.stripTrailing()));
        writeError(style.paint(label, hasColour(terminal.err())) + safe + "\n");
    }

    /** Overwrites the last status with spaces, which any terminal understands. */
    private synchronized void status(String text) {
        if (statusWidth > 0 || !text.isEmpty()) {
            writeError("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())) + "\r");
            statusWidth = text.length();
        }
    }

    private void writeError(String text) {
        try {
            terminal.err().stream().write(text.getBytes(UTF_8));
        } catch (IOException ignored) {
            // There is nowhere left to report it, and it is no reason to give up the work.
        }
    }

    private boolean hasColour(Terminal.Channel channel) {
        Map<String, String> environment = terminal.environment();
        boolean capable = environment.containsKey("WT_SESSION")
                || !environment.getOrDefault("TERM", "dumb").equals("dumb");
        return channel.interactive()
                && capable
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }
}
