package dev.logit.adapters.cli;

import dev.logit.application.options.Resources;
import dev.logit.application.report.Findings;
import dev.logit.application.scoring.Evaluator;
import dev.logit.application.source.Table;
import dev.logit.domain.model.Model;
import java.io.IOException;
import java.util.List;

/** {@code logit evaluate}. */
final class EvaluateCommand implements Command {
    private static final Syntax SYNTAX = new Syntax(
            "evaluate",
            "Judge a model on rows whose labels are known.",
            "MODEL SOURCE [--report report.html] [--json]",
            List.of(Session.MODEL, Reading.SOURCE),
            List.of(Syntax.Section.of("Output", Results.REPORT, JsonSummary.FLAG), Reading.SECTION, Session.RESOURCES),
            List.of(
                    "logit evaluate model.json new.csv --report report.html",
                    "logit evaluate model.json jdbc:sqlite:shop.db --query 'select * from payments' --json"));

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public void run(Arguments arguments, Session session) throws IOException {
        Resources resources = session.resources();
        Reading reading = new Reading(arguments.operands().get(1), arguments, session);
        try (Destinations destinations = session.destinations()) {
            Results results = new Results(arguments, session, destinations);
            Model model = session.model();
            Findings findings;
            try (Table table = reading.open(reading.address(List.of()));
                    ProgressLine progress = session.screen().progress(false)) {
                findings = new Evaluator(session.catalog()).evaluate(model, table, resources, progress);
            }
            results.deliver(findings);
        }
    }
}
