package dev.logit.application.source;

import dev.logit.domain.plugin.Settings;
import java.io.Serializable;

/**
 * Where a table is, as the user typed it.
 *
 * @param location a path, {@code -} or a URL, which may hold a password
 * @param settings values for the options that the source or sink declares
 */
public record Address(String location, Settings settings) implements Serializable {
    public static Address of(String location) {
        return new Address(location, Settings.NONE);
    }

    public Address with(String key, String value) {
        return new Address(location, settings.with(key, value));
    }

    /** Says nothing of the location, so that no log can leak it. */
    @Override
    public String toString() {
        return "Address[" + settings + "]";
    }
}
