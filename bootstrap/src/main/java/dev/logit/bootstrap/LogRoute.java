package dev.logit.bootstrap;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the log goes. It is kept apart from logback, which then starts only if something asks for a logger. */
record LogRoute(Consumer<String> receiver, boolean verbose) {
    private static volatile @Nullable LogRoute chosen;

    static void choose(Consumer<String> receiver, boolean verbose) {
        chosen = new LogRoute(receiver, verbose);
    }

    static @Nullable LogRoute chosen() {
        return chosen;
    }
}
