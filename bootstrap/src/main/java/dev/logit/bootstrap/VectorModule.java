package dev.logit.bootstrap;

import org.slf4j.LoggerFactory;

/** Makes the Vector API available, without the warning that {@code --add-modules} prints for an incubating module. */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Uses an internal method, which the jar's manifest exports to us. Where that fails, the plain kernels serve. */
    static void enable() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException unavailable) {
            LoggerFactory.getLogger(VectorModule.class).debug("Cannot load " + NAME, unavailable);
        }
    }
}
