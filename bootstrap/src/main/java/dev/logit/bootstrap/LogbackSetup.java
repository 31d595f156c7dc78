package dev.logit.bootstrap;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.spi.FilterReply;
import java.util.List;
import org.slf4j.Marker;

/** Sends warnings, or under {@code --verbose} the whole log, along the {@link LogRoute}. Logback finds this class. */
public final class LogbackSetup extends ContextAwareBase implements Configurator {
    /** Drivers log each statement, and each failure that logit reports in its own words. */
    private static final List<String> DRIVERS = List.of("org.mariadb", "org.sqlite");

    @Override
    public ExecutionStatus configure(LoggerContext context) {
        Forwarder forwarder = new Forwarder();
        forwarder.setContext(context);
        forwarder.start();
        context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(forwarder);
        context.addTurboFilter(new Verbosity());
        DRIVERS.forEach(driver -> context.getLogger(driver).setLevel(Level.OFF));
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static final class Verbosity extends TurboFilter {
        @Override
        public FilterReply decide(
                Marker marker, Logger logger, Level level, String format, Object[] values, Throwable thrown) {
            LogRoute route = LogRoute.chosen();
            boolean wanted = route != null && (route.verbose() || level.isGreaterOrEqual(Level.WARN));
            return wanted ? FilterReply.NEUTRAL : FilterReply.DENY;
        }
    }

    private static final class Forwarder extends AppenderBase<ILoggingEvent> {
        @Override
        protected void append(ILoggingEvent event) {
            LogRoute route = requireNonNull(LogRoute.chosen());
            boolean warning = event.getLevel().isGreaterOrEqual(Level.WARN);
            String logger = event.getLoggerName();
            String label = warning ? "Warning" : logger.substring(logger.lastIndexOf('.') + 1);
            String trace = route.verbose() && event.getThrowableProxy() != null
                    ? "\n" + ThrowableProxyUtil.asString(event.getThrowableProxy())
                    : "";
            route.receiver().accept(label + ": " + event.getFormattedMessage() + trace);
        }
    }
}
