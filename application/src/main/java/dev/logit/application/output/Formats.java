package dev.logit.application.output;

import dev.logit.application.plugin.Catalog;
import dev.logit.domain.plugin.Plugin;
import java.util.Locale;

/** Tells a file's format from its name. */
public final class Formats {
    private Formats() {}

    /** The format that is named as the file's extension is, or else the usual one. */
    public static <P extends Plugin> P of(String file, Class<P> kind, String usual, Catalog catalog) {
        for (P format : catalog.all(kind)) {
            if (hasExtension(file, format.name())) {
                return catalog.named(kind, format.name());
            }
        }
        return catalog.named(kind, usual);
    }

    /** In any case, and also before {@code .gz}. */
    public static boolean hasExtension(String file, String extension) {
        String name = file.toLowerCase(Locale.ROOT);
        return name.endsWith("." + extension) || name.endsWith("." + extension + ".gz");
    }
}
