package dev.logit.application.engine;

import dev.logit.application.options.Resources;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.source.Address;
import dev.logit.application.source.Sources;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** This machine's cores and heap, with temporary files for what does not fit. */
public final class LocalEngine implements Engine {
    @Override
    public String name() {
        return "local";
    }

    @Override
    public String description() {
        return "This machine, with temporary files for what does not fit in memory";
    }

    @Override
    public Input open(Address address, @Nullable String sourceName, Resources resources, Catalog catalog)
            throws IOException {
        return new LocalInput(new Sources(catalog).open(address, sourceName), resources, catalog);
    }
}
