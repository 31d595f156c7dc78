package dev.logit.adapters.cli;

import dev.logit.domain.model.Model;
import java.util.List;
import java.util.StringJoiner;

/** {@code logit show}. */
final class ShowCommand implements Command {
    private static final Syntax SYNTAX = new Syntax(
            "show",
            "Print the summary of a saved model.",
            "MODEL [--json]",
            List.of(Session.MODEL),
            List.of(Syntax.Section.of("Output", JsonSummary.FLAG, TextSummary.ALL_TERMS)),
            List.of("logit show model.json", "logit show model.json --json"));

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public void run(Arguments arguments, Session session) {
        Model model = session.model();
        Screen screen = session.screen();
        if (arguments.has(JsonSummary.FLAG)) {
            new JsonSummary(screen.json()).ofModel(model);
            return;
        }
        Page page = new TextSummary(screen.page(), arguments.has(TextSummary.ALL_TERMS))
                .ofModel(model, model.summary().notices());
        StringJoiner options = new StringJoiner("; ", " with ", "").setEmptyValue("");
        model.provenance().options().forEach((name, value) -> options.add(name + ": " + value));
        screen.print(
                page.blank().paragraph("Trained by logit " + model.provenance().productVersion() + options + "."));
    }
}
