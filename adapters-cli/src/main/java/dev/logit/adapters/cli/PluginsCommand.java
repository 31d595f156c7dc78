package dev.logit.adapters.cli;

import dev.logit.application.plugin.Catalog;
import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Plugin;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** {@code logit plugins}. */
final class PluginsCommand implements Command {
    private static final Syntax SYNTAX = new Syntax(
            "plugins",
            "List every source, optimizer and format, with its options and jar.",
            "[--plugins DIR] [--json]",
            List.of(),
            List.of(Syntax.Section.of("Output", JsonSummary.FLAG)),
            List.of("logit plugins", "logit plugins --json"));

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public void run(Arguments arguments, Session session) {
        Catalog catalog = session.catalog();
        Screen screen = session.screen();
        if (arguments.has(JsonSummary.FLAG)) {
            Json json = screen.json();
            json.objects("plugins", catalog.entries(), entry -> write(entry, json))
                    .texts("problems", catalog.problems())
                    .finish();
        } else {
            screen.print(describe(catalog.entries(), screen.page()));
        }
        catalog.problems().forEach(screen::warning);
    }

    private static Page describe(List<Catalog.Entry> entries, Page page) {
        String kind = null;
        for (Catalog.Entry entry : entries) {
            if (!entry.kind().equals(kind)) {
                (kind == null ? page : page.blank()).heading(entry.kind());
                kind = entry.kind();
            }
            Plugin plugin = entry.plugin();
            page.definition(plugin.name(), plugin.description() + " (" + entry.jar() + ")");
            obstacle(plugin).ifPresent(obstacle -> page.definition("", "Not in use: " + obstacle));
            for (Option option : plugin.options()) {
                page.definition(
                        "  " + option.key() + "=" + Objects.toString(option.fallback(), ""), option.description());
            }
        }
        return page;
    }

    private static void write(Catalog.Entry entry, Json json) {
        Plugin plugin = entry.plugin();
        json.put("kind", entry.kind())
                .put("name", plugin.name())
                .put("description", plugin.description())
                .put("jar", entry.jar())
                .put("obstacle", obstacle(plugin).orElse(null))
                .objects(
                        "options",
                        plugin.options(),
                        option -> json.put("key", option.key())
                                .put("default", option.fallback())
                                .put("description", option.description()));
    }

    private static Optional<String> obstacle(Plugin plugin) {
        return plugin instanceof Kernels kernels ? kernels.obstacle() : Optional.empty();
    }
}
