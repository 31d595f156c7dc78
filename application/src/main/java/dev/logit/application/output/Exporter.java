package dev.logit.application.output;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import dev.logit.domain.plugin.Plugin;
import dev.logit.domain.plugin.Settings;
import java.io.IOException;
import java.io.Writer;

/** Writes a model in a form that another system scores. */
public interface Exporter extends Plugin {
    /** Writes the model, or refuses with a {@link LogitException} before it has written anything. */
    void export(Model model, Settings settings, Writer output) throws IOException;
}
