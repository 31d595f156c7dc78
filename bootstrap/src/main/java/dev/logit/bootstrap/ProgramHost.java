package dev.logit.bootstrap;

import dev.logit.adapters.cli.Host;
import dev.logit.application.output.Outputs;
import dev.logit.application.plugin.Catalog;
import dev.logit.library.plugins.PluginCatalog;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the commands their plugins, files and log. Closing it lets go of the plugins. */
final class ProgramHost implements Host, AutoCloseable {
    private final Installation installation;
    private final Outputs outputs;
    private @Nullable PluginCatalog catalog;
    private @Nullable ClassLoader earlierLoader;

    @Inject
    ProgramHost(Installation installation, Outputs outputs) {
        this.installation = installation;
        this.outputs = outputs;
    }

    @Override
    public Catalog plugins(List<Path> folders) {
        List<Path> all = new ArrayList<>();
        installation.pluginFolder().ifPresent(all::add);
        all.addAll(folders);
        catalog = PluginCatalog.load(all);
        // JDBC drivers are looked for through the context class loader, which worker threads inherit.
        earlierLoader = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(catalog.loader());
        return new VectorModule(catalog);
    }

    @Override
    public Outputs outputs() {
        return outputs;
    }

    @Override
    public void logTo(Consumer<String> receiver, boolean verbose) {
        LogbackSetup.route(receiver, verbose);
    }

    @Override
    public void close() {
        if (catalog != null) {
            Thread.currentThread().setContextClassLoader(earlierLoader);
            catalog.close();
        }
    }
}
