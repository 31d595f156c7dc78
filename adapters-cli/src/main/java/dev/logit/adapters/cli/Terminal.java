package dev.logit.adapters.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The surroundings of one run.
 *
 * @param passwordPrompt asks a question without echoing the answer; gives nothing if nobody can be asked
 */
public record Terminal(
        Channel out, Channel err, Map<String, String> environment, Function<String, Optional<String>> passwordPrompt) {

    /**
     * Standard output or standard error.
     *
     * @param interactive whether it is a screen, as opposed to a file or a pipe
     */
    public record Channel(OutputStream stream, boolean interactive) {}

    /** This process's own streams. They bypass {@code System.out}, which hides failed writes. */
    public static Terminal system() {
        return new Terminal(
                channel(FileDescriptor.out, "logit.interactive.out"),
                channel(FileDescriptor.err, "logit.interactive.err"),
                System.getenv(),
                Terminal::ask);
    }

    /** Says nothing of the environment, which may hold a password. */
    @Override
    public String toString() {
        return "Terminal[" + out + ", " + err + "]";
    }

    @SuppressWarnings("SystemConsoleNull") // The launchers set jdk.console=java.base, which keeps null meaningful.
    private static Channel channel(FileDescriptor descriptor, String property) {
        // Java cannot tell for one stream alone, so the launcher says where it can.
        String told = System.getProperty(property);
        boolean interactive = told == null ? System.console() != null : Boolean.parseBoolean(told);
        return new Channel(new FileOutputStream(descriptor), interactive);
    }

    private static Optional<String> ask(String question) {
        return Optional.ofNullable(System.console())
                .map(console -> console.readPassword("%s", question))
                .map(String::new);
    }
}
