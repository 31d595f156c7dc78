package dev.logit.plugins.report;

import dev.logit.application.report.Findings;
import dev.logit.application.report.ReportFormat;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** One self-contained page that explains and judges a model. The same findings give the same bytes. */
public final class HtmlReport implements ReportFormat {
    @Override
    public String name() {
        return "html";
    }

    @Override
    public String description() {
        return "One self-contained page with a verdict, odds ratios, charts and a threshold slider";
    }

    /** The page declares UTF-8, so the writer must encode it so. */
    @Override
    public void write(Findings findings, Writer output) throws IOException {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null,
                        ContentType.Html,
                        getClass().getClassLoader(),
                        getClass().getPackageName())
                .render("page.jte", Map.of("findings", findings, "assets", Assets.load()), page);
        output.write(page.toString());
    }
}
