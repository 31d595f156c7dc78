package dev.logit.bootstrap;

import com.google.inject.Guice;
import dev.logit.adapters.cli.Host;
import dev.logit.domain.error.LogitException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Wires the program on another core while this one parses the command line and starts logging. {@code --help} never waits for it. */
final class Startup implements Supplier<Host>, Callable<ProgramHost>, AutoCloseable {
    private final FutureTask<ProgramHost> wiring = new FutureTask<>(this);
    private @Nullable ProgramHost host;

    Startup() {
        Thread thread = new Thread(wiring, "logit-wiring");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public ProgramHost call() {
        return Guice.createInjector(new ProgramModule()).getInstance(ProgramHost.class);
    }

    @Override
    public Host get() {
        if (host == null) {
            LogbackSetup.start();
            try {
                host = wiring.get();
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new LogitException(LogitException.Kind.CANCELLED, "Cancelled.", interrupted);
            } catch (ExecutionException failed) {
                throw LogitException.environment("logit could not start: " + failed.getCause(), failed);
            }
        }
        return host;
    }

    @Override
    public void close() {
        if (host != null) {
            host.close();
        }
    }
}
