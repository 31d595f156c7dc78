package dev.logit.adapters.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An option of a command.
 *
 * @param names the long name last
 * @param label what its value is called, or null if it takes none; {@code a|b} lists the choices
 */
record Flag(List<String> names, @Nullable String label, boolean repeatable, String description) {
    static Flag toggle(String name, String description) {
        return new Flag(List.of(name), null, false, description);
    }

    static Flag of(String name, String label, String description) {
        return new Flag(List.of(name), label, false, description);
    }

    static Flag repeatable(String name, String label, String description) {
        return new Flag(List.of(name), label, true, description);
    }

    Flag withShortName(String shortName) {
        return new Flag(List.of(shortName, name()), label, repeatable, description);
    }

    String name() {
        return names.get(names.size() - 1);
    }

    /** The name as plugins know it. */
    String key() {
        return name().substring("--".length());
    }

    /** The words that it takes, if its label lists them. */
    List<String> choices() {
        return label == null || !label.contains("|") ? List.of() : List.of(label.split("\\|"));
    }

    /** As in {@code -o, --output FILE}. */
    String usage() {
        return String.join(", ", names) + (label == null ? "" : " " + label);
    }
}
