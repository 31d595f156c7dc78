package dev.logit.plugins.pmml;

import dev.logit.application.output.Exporter;
import dev.logit.domain.model.Model;
import dev.logit.domain.plugin.Settings;
import java.io.IOException;
import java.io.Writer;

/** Writes a model as a PMML regression model that takes the source's own columns. */
public final class PmmlExporter implements Exporter {
    /** Creates the exporter. */
    public PmmlExporter() {}

    @Override
    public String name() {
        return "pmml";
    }

    @Override
    public String description() {
        return "PMML 4.4, for scoring engines";
    }

    @Override
    public void export(Model model, Settings settings, Writer output) throws IOException {
        checkAccepts(settings);
        output.write(new PmmlDocument(model).root().toXml());
        output.flush();
    }
}
