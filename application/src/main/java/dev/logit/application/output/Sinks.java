package dev.logit.application.output;

import dev.logit.application.plugin.Catalog;
import dev.logit.application.source.Address;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.List;
import java.util.Optional;

/** Finds the sink that writes to an address. */
public final class Sinks {
    private final Catalog catalog;

    public Sinks(Catalog catalog) {
        this.catalog = catalog;
    }

    /** The one sink that accepts the address, or nothing if none does. */
    public Optional<Sink> find(Address destination) {
        List<String> names = catalog.all(Sink.class).stream()
                .filter(sink -> sink.accepts(destination))
                .map(Sink::name)
                .distinct()
                .toList();
        if (names.size() > 1) {
            throw LogitException.plugin(
                    "Several sinks write to this address: " + Wording.list(names) + ". Remove a plugin.", null);
        }
        return names.stream().findFirst().map(name -> catalog.named(Sink.class, name));
    }
}
