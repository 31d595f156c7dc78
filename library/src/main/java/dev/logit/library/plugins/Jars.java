package dev.logit.library.plugins;

import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;

/** The jars in the plugin folders, behind one class loader so that a plugin finds its dependencies beside it. */
final class Jars {
    private final ClassLoader host = Jars.class.getClassLoader();
    private final List<String> faults = new ArrayList<>();
    private final @Nullable URLClassLoader added;

    private Jars(Set<Path> files) {
        List<URL> usable = new ArrayList<>();
        for (Path file : files) {
            // A class loader passes over a broken jar without a word.
            try {
                new JarFile(file.toFile()).close();
                usable.add(file.toUri().toURL());
            } catch (IOException broken) {
                faults.add(
                        "%s cannot be read as a jar (%s). Replace or remove it.".formatted(file, broken.getMessage()));
            }
        }
        added = usable.isEmpty() ? null : new URLClassLoader("plugins", usable.toArray(new URL[0]), host);
    }

    static Jars in(List<Path> folders) {
        Set<Path> files = new TreeSet<>();
        for (Path folder : folders) {
            if (!Files.isDirectory(folder)) {
                throw LogitException.environment(
                        "%s is not a folder. Give --plugins the folder that holds the jars.".formatted(folder), null);
            }
            try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
                for (Path file : listing) {
                    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".jar")) {
                        // One jar reached by two paths repeats no name.
                        files.add(Files.exists(file) ? file.toRealPath() : file);
                    }
                }
            } catch (IOException failure) {
                throw LogitException.environment(
                        "The plugin folder %s cannot be read. Check its permissions.".formatted(folder), failure);
            }
        }
        return new Jars(files);
    }

    ClassLoader loader() {
        return added == null ? host : added;
    }

    /** Whether a class comes from one of the folders. */
    boolean holds(Class<?> type) {
        return added != null && added.equals(type.getClassLoader());
    }

    List<String> faults() {
        return faults;
    }

    void close() {
        try {
            if (added != null) {
                added.close();
            }
        } catch (IOException failure) {
            throw LogitException.environment("The plugin jars could not be closed.", failure);
        }
    }
}
