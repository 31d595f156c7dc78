package dev.logit.application.engine;

import dev.logit.application.options.Resources;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.source.Address;
import dev.logit.domain.plugin.Plugin;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A place for the blocks of a table to live while a model is fitted to them. */
public interface Engine extends Plugin {
    /**
     * Opens a table for training.
     *
     * @param sourceName null to choose the source by the address
     */
    Input open(Address address, @Nullable String sourceName, Resources resources, Catalog catalog) throws IOException;
}
