package dev.logit.plugins.spark;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.logit.adapters.cli.Host;
import dev.logit.adapters.files.AtomicFiles;
import dev.logit.application.output.Outputs;
import dev.logit.application.plugin.Catalog;
import dev.logit.library.plugins.PluginCatalog;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.spark.SparkConf;

/** Gives the commands their plugins, files and log on a Spark driver. */
final class SparkHost implements Host {
    private static final String JARS = "spark.jars";

    @Override
    public Catalog plugins(List<Path> folders) {
        PluginCatalog catalog = PluginCatalog.load(folders);
        if (catalog.loader() instanceof URLClassLoader added
                && !added.equals(getClass().getClassLoader())) {
            // JDBC drivers are looked for through the context class loader, here and on the executors.
            Thread.currentThread().setContextClassLoader(added);
            String urls = Arrays.stream(added.getURLs()).map(URL::toString).collect(joining(","));
            System.getProperties().merge(JARS, urls, (given, more) -> given + "," + more);
        }
        return catalog;
    }

    @Override
    public Outputs outputs() {
        return new AtomicFiles();
    }

    /** Spark's log stays Spark's. Unless the installation configures it or the user wants it all, it has warnings only. */
    @Override
    public void logTo(Consumer<String> receiver, boolean verbose) {
        // Spark sets its log up at the first message, which would undo a change made before.
        new SparkConf(false).initializeLogIfNecessary(/* isInterpreter= */ false, /* silent= */ true);
        String origin = LoggerContext.getContext(false)
                .getConfiguration()
                .getConfigurationSource()
                .getLocation();
        if (!verbose && (origin == null || origin.endsWith("org/apache/spark/log4j2-defaults.properties"))) {
            Configurator.reconfigure(URI.create(requireNonNull(SparkHost.class.getResource("quiet-log4j2.properties"))
                    .toString()));
        }
    }
}
