package dev.logit.bootstrap;

import dev.logit.application.plugin.Catalog;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.plugin.Plugin;
import java.util.List;
import org.slf4j.LoggerFactory;

/**
 * Makes the Vector API available before kernels are looked for, without the warning that {@code --add-modules} prints for
 * an incubating module. Small jobs and scoring look for none, and are spared the time.
 */
record VectorModule(Catalog plugins) implements Catalog {
    private static final String NAME = "jdk.incubator.vector";

    @Override
    public <P extends Plugin> List<P> all(Class<P> kind) {
        return readyFor(kind).all(kind);
    }

    @Override
    public <P extends Plugin> P named(Class<P> kind, String name) {
        return readyFor(kind).named(kind, name);
    }

    @Override
    public List<Entry> entries() {
        return readyFor(Kernels.class).entries();
    }

    @Override
    public List<String> problems() {
        return readyFor(Kernels.class).problems();
    }

    private Catalog readyFor(Class<? extends Plugin> kind) {
        if (kind == Kernels.class) {
            enable();
        }
        return plugins;
    }

    /** Uses an internal method, which the jar's manifest exports to us. Where that fails, the plain kernels serve. */
    private static void enable() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException unavailable) {
            LoggerFactory.getLogger(VectorModule.class).debug("Cannot load " + NAME, unavailable);
        }
    }
}
