package dev.logit.adapters.cli;

import java.util.List;

/** What {@code --help} prints. */
final class Help {
    static final String ABOUT = "Logistic regression for database tables and CSV files.";

    private Help() {}

    static Page overview(Page page) {
        page.line(ABOUT).blank().heading("Usage").line("  logit COMMAND [ARGUMENTS] [OPTIONS]");
        page.blank().heading("Commands");
        Cli.COMMANDS.forEach(command ->
                page.definition(command.syntax().name(), command.syntax().purpose()));
        section(Session.GENERAL, page);
        examples(
                List.of(
                        "logit train payments.csv --target fraud -o model.json",
                        "logit predict model.json new.csv -o scores.csv",
                        "logit train --help"),
                page);
        return page.blank()
                .paragraph(
                        "Exit status: 0 done, 1 a problem with the data or the surroundings, 2 a wrong command line.");
    }

    static Page of(Syntax syntax, Page page) {
        page.paragraph(syntax.purpose()).blank().heading("Usage").line("  " + syntax.usage());
        examples(syntax.examples(), page);
        if (!syntax.operands().isEmpty()) {
            page.blank().heading("Arguments");
            syntax.operands().forEach(operand -> page.definition(operand.label(), operand.description()));
        }
        syntax.sections().forEach(section -> section(section, page));
        section(Session.GENERAL, page);
        return page;
    }

    private static void section(Syntax.Section section, Page page) {
        page.blank().heading(section.heading());
        section.flags().forEach(flag -> page.definition(flag.usage(), flag.description()));
    }

    private static void examples(List<String> examples, Page page) {
        page.blank().heading("Examples");
        examples.forEach(example -> page.line("  " + example));
    }
}
