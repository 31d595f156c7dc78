package dev.logit.plugins.spark;

import dev.logit.adapters.cli.Cli;
import dev.logit.adapters.cli.Terminal;
import java.util.Locale;
import org.apache.spark.sql.SparkSession;

/** Where spark-submit starts: the whole command line, with the Spark engine among its plugins. */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] arguments) {
        // A configuration that adds no handler: drivers log whole URLs to java.util.logging, passwords included.
        System.setProperty("java.util.logging.config.class", Object.class.getName());
        Locale.setDefault(Locale.ROOT);
        int status = Cli.run(Terminal.system(), SparkHost::new, arguments);
        if (SparkSession.getDefaultSession().isDefined()) {
            SparkSession.getDefaultSession().get().stop();
        }
        // A cluster manager takes any call of exit for a failure.
        if (status != 0) {
            System.exit(status);
        }
    }
}
