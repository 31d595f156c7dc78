package dev.logit.application.plugin;

import dev.logit.domain.plugin.Plugin;
import java.util.List;

/** The plugins that were found. */
public interface Catalog {
    /** Every usable plugin of a kind, in a stable order. */
    <P extends Plugin> List<P> all(Class<P> kind);

    /** The plugin with this name. An unknown name lists the nearest; a repeated one names both jars. */
    <P extends Plugin> P named(Class<P> kind, String name);
}
