package dev.logit.application.source;

import dev.logit.application.plugin.Catalog;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens an address with the source that reads it. */
public final class Sources {
    private final Catalog catalog;

    public Sources(Catalog catalog) {
        this.catalog = catalog;
    }

    /**
     * Opens a table.
     *
     * @param sourceName null to ask the sources which of them reads the address
     */
    public Table open(Address address, @Nullable String sourceName) throws IOException {
        Source source = find(address, sourceName);
        source.checkAccepts(address.settings());
        return source.open(address);
    }

    /** The source that {@link #open} would use, for a caller that must first know which options it declares. */
    public Source find(Address address, @Nullable String sourceName) {
        return catalog.named(Source.class, sourceName == null ? choose(address) : sourceName);
    }

    private String choose(Address address) {
        List<Source> willing = catalog.all(Source.class).stream()
                .filter(source -> source.accepts(address))
                .toList();
        boolean onlyFallbacks = willing.stream().allMatch(Source::isFallback);
        List<String> names = willing.stream()
                .filter(source -> onlyFallbacks || !source.isFallback())
                .map(Source::name)
                .distinct()
                .toList();
        if (onlyFallbacks) {
            refuseDatabase(address);
        }
        if (names.isEmpty()) {
            throw LogitException.usage("No source reads this kind of address. 'logit plugins' lists the sources.");
        }
        if (names.size() > 1) {
            throw LogitException.usage(
                    "Several sources read this address: " + Wording.list(names) + ". Name one with --source.");
        }
        return names.get(0);
    }

    /** A fallback would look for a file of that name. The message repeats none of it, since it may hold a password. */
    private static void refuseDatabase(Address address) {
        String location = address.location();
        Set<String> options = address.settings().values().keySet();
        boolean isUrl = location.contains("://")
                && location.matches("(?i)(postgres(ql)?|mysql|mariadb|sqlite|duckdb)(\\+\\w+)?://.*");
        if (isUrl || options.contains("table") || options.contains("query")) {
            throw LogitException.usage("A database is named by its JDBC URL, such as jdbc:postgresql://host:5432/shop"
                    + " or jdbc:sqlite:shop.db. --table and --query go with such a URL.");
        }
    }
}
