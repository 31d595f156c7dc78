package dev.logit.bootstrap;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The distribution that is running.
 *
 * @param home the folder that holds {@code lib}; null if the classes do not come from a distribution
 */
record Installation(@Nullable Path home) {
    /** Judges by where this class lies, so neither the working directory nor a variable can choose the plugins. */
    static Installation find() {
        try {
            Path folder = Path.of(Installation.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .getParent();
            return new Installation(folder != null && folder.endsWith("lib") ? folder.getParent() : null);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    Optional<Path> pluginFolder() {
        return Optional.ofNullable(home)
                .map(folder -> folder.resolve("plugins"))
                .filter(Files::isDirectory);
    }
}
