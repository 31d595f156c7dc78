package dev.logit.domain.model;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Plugin;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A way to save a model and to get it back whole. Neither method closes its stream. */
public interface ModelFormat extends Plugin {
    void write(Model model, OutputStream output) throws IOException;

    /**
     * Reads a model, or says in a {@link LogitException} why it cannot.
     *
     * @param name what to call the input in messages
     */
    Model read(InputStream input, String name) throws IOException;
}
