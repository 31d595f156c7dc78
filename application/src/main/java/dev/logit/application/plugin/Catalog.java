package dev.logit.application.plugin;

import dev.logit.domain.plugin.Plugin;
import java.util.List;

/** The plugins that were found. */
public interface Catalog {
    /** Every usable plugin of a kind, in a stable order. */
    <P extends Plugin> List<P> all(Class<P> kind);

    /** The plugin with this name. An unknown name lists the nearest; a repeated one names both jars. */
    <P extends Plugin> P named(Class<P> kind, String name);

    /** Every plugin of every kind with its origin, for a listing. A catalog that knows no origins lists nothing. */
    default List<Entry> entries() {
        return List.of();
    }

    /** A message for each jar that is broken, lacks a dependency or repeats a name. Loads every kind. */
    default List<String> problems() {
        return List.of();
    }

    /**
     * A plugin and where it was found.
     *
     * @param kind in words, such as "source" or "model format"
     * @param jar the file name of its jar
     */
    record Entry(String kind, Plugin plugin, String jar) {}
}
