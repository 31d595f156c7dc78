package dev.logit.bootstrap;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/**
 * Gives slf4j a logback that is configured here. Logback's own provider would search every jar for a configuration,
 * and by default print the whole log to standard output.
 */
public final class LogbackSetup implements SLF4JServiceProvider {
    /** Drivers log each statement, and each failure that logit reports in its own words. */
    private static final List<String> DRIVERS = List.of("org.mariadb", "org.sqlite");

    private final LoggerContext context = new LoggerContext();
    private final MDCAdapter diagnostics = new LogbackMDCAdapter();
    private final IMarkerFactory markers = new BasicMarkerFactory();

    /** Starts logging, with no output yet. Nothing may ask for a logger before this. */
    static void start() {
        System.setProperty("slf4j.provider", LogbackSetup.class.getName());
        System.setProperty("slf4j.internal.verbosity", "WARN");
        LoggerFactory.getILoggerFactory();
    }

    /** Sends warnings, or the whole log, to a receiver. */
    static void route(Consumer<String> receiver, boolean verbose) {
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        Forwarder forwarder = new Forwarder(receiver, verbose);
        forwarder.setContext(root.getLoggerContext());
        forwarder.start();
        root.detachAndStopAllAppenders();
        root.addAppender(forwarder);
        root.setLevel(verbose ? Level.DEBUG : Level.WARN);
    }

    @Override
    public void initialize() {
        context.setMDCAdapter(diagnostics);
        for (String driver : DRIVERS) {
            context.getLogger(driver).setLevel(Level.OFF);
        }
        context.start();
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return context;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return markers;
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return diagnostics;
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0.99";
    }

    private static final class Forwarder extends AppenderBase<ILoggingEvent> {
        private final Consumer<String> receiver;
        private final boolean verbose;

        Forwarder(Consumer<String> receiver, boolean verbose) {
            this.receiver = receiver;
            this.verbose = verbose;
        }

        @Override
        protected void append(ILoggingEvent event) {
            String logger = event.getLoggerName();
            String label = event.getLevel().isGreaterOrEqual(Level.WARN)
                    ? "Warning"
                    : logger.substring(logger.lastIndexOf('.') + 1);
            String trace = verbose && event.getThrowableProxy() != null
                    ? "\n" + ThrowableProxyUtil.asString(event.getThrowableProxy())
                    : "";
            receiver.accept(label + ": " + event.getFormattedMessage() + trace);
        }
    }
}
