package dev.logit.library.plugins;

import dev.logit.application.engine.Engine;
import dev.logit.application.engine.Spill;
import dev.logit.application.output.Exporter;
import dev.logit.application.output.Sink;
import dev.logit.application.output.TableFormat;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.report.ReportFormat;
import dev.logit.application.source.Source;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.model.ModelFormat;
import dev.logit.domain.optimize.Optimizer;
import dev.logit.domain.plugin.Plugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/**
 * The plugins on the class path and in some folders. Each kind is loaded when it is first asked for, and a faulty jar
 * costs only its own plugins. Thread-safe.
 */
public final class PluginCatalog implements Catalog, AutoCloseable {
    private static final List<Class<? extends Plugin>> KINDS = List.of(
            Source.class,
            Sink.class,
            Optimizer.class,
            Kernels.class,
            Engine.class,
            Spill.class,
            ModelFormat.class,
            TableFormat.class,
            Exporter.class,
            ReportFormat.class);

    private final Jars jars;
    private final Map<Class<? extends Plugin>, Providers> byKind = new HashMap<>();
    private final Set<String> logged = ConcurrentHashMap.newKeySet();

    private PluginCatalog(Jars jars) {
        this.jars = jars;
    }

    /**
     * Opens a catalog.
     *
     * @param folders each must exist; the jars directly in them join the class path
     */
    public static PluginCatalog load(List<Path> folders) {
        return new PluginCatalog(Jars.in(folders));
    }

    /** Sees the class path and the folders' jars. As the context class loader, it lets JDBC drivers be found. */
    public ClassLoader loader() {
        return jars.loader();
    }

    /** Plugins that share a name are all here, so whoever picks one asks {@link #named} for it. */
    @Override
    public <P extends Plugin> List<P> all(Class<P> kind) {
        Providers providers = providers(kind);
        List<String> faults = faults(providers);
        faults.addAll(providers.clashes());
        for (String fault : faults) {
            // The job may go on without that jar, but not in silence.
            if (logged.add(fault)) {
                LoggerFactory.getLogger(PluginCatalog.class).warn(fault);
            }
        }
        List<P> plugins = new ArrayList<>();
        for (Entry entry : providers.entries()) {
            plugins.add(kind.cast(entry.plugin()));
        }
        return plugins;
    }

    @Override
    public <P extends Plugin> P named(Class<P> kind, String name) {
        Providers providers = providers(kind);
        List<Entry> matches = providers.named(name);
        if (matches.size() == 1) {
            return kind.cast(matches.get(0).plugin());
        }
        if (matches.size() > 1) {
            throw LogitException.plugin(providers.clash(name), null);
        }
        String unknown = "There is no %s named %s. %s"
                .formatted(providers.kind(), Wording.quote(name), Wording.nearest(name, providers.names()));
        List<String> faults = faults(providers);
        throw faults.isEmpty()
                ? LogitException.usage(unknown)
                : LogitException.plugin(unknown + "\n" + String.join("\n", faults), null);
    }

    @Override
    public List<Entry> entries() {
        return KINDS.stream()
                .flatMap(kind -> providers(kind).entries().stream())
                .toList();
    }

    @Override
    public List<String> problems() {
        List<String> problems = new ArrayList<>(jars.faults());
        for (Class<? extends Plugin> kind : KINDS) {
            problems.addAll(providers(kind).faults());
            problems.addAll(providers(kind).clashes());
        }
        return problems;
    }

    /** Lets go of the folders' jars, whose plugins then stop working. */
    @Override
    public void close() {
        jars.close();
    }

    private synchronized Providers providers(Class<? extends Plugin> kind) {
        Providers providers = byKind.get(kind);
        if (providers == null) {
            providers = new Providers(kind, jars);
            byKind.put(kind, providers);
        }
        return providers;
    }

    private List<String> faults(Providers providers) {
        List<String> faults = new ArrayList<>(jars.faults());
        faults.addAll(providers.faults());
        return faults;
    }
}
