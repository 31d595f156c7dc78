package dev.logit.application.report;

import dev.logit.domain.plugin.Plugin;
import java.io.IOException;
import java.io.Writer;

/** Writes a document that explains and judges a model. */
public interface ReportFormat extends Plugin {
    void write(Findings findings, Writer output) throws IOException;
}
