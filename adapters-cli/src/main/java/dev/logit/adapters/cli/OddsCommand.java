package dev.logit.adapters.cli;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.math.Chance;
import dev.logit.domain.math.Logistic;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** {@code logit odds}. */
final class OddsCommand implements Command {
    private static final Flag PROBABILITY = Flag.of("--probability", "P", "Start from a probability.");
    private static final Flag LOG_ODDS = Flag.of("--log-odds", "Z", "Start from log-odds.");
    private static final Syntax SYNTAX = new Syntax(
            "odds",
            "Convert between odds, probability and log-odds, and show the losses.",
            "ODDS | --probability P | --log-odds Z",
            List.of(new Syntax.Operand("ODDS", false, "For and against, such as 5:3, or their quotient.")),
            List.of(Syntax.Section.of("Options", PROBABILITY, LOG_ODDS, JsonSummary.FLAG)),
            List.of("logit odds 5:3", "logit odds --probability 0.9", "logit odds --log-odds -1.79 --json"));
    private static final List<Integer> LABELS = List.of(1, 0);

    @Override
    public Syntax syntax() {
        return SYNTAX;
    }

    @Override
    public void run(Arguments arguments, Session session) {
        List<Chance> given = new ArrayList<>();
        arguments.operands().forEach(odds -> given.add(parse(odds)));
        arguments.number(PROBABILITY).map(Chance::ofProbability).ifPresent(given::add);
        arguments.number(LOG_ODDS).map(Chance::ofLogOdds).ifPresent(given::add);
        if (given.size() != 1) {
            throw SYNTAX.misuse("odds needs just one of ODDS, --probability and --log-odds.");
        }
        Screen screen = session.screen();
        if (arguments.has(JsonSummary.FLAG)) {
            write(given.get(0), screen.json());
        } else {
            screen.print(describe(given.get(0), screen.page()));
        }
    }

    private static Chance parse(String odds) {
        String[] sides = odds.split(":", 2);
        try {
            return Chance.ofOdds(
                    new BigDecimal(sides[0]).doubleValue(),
                    sides.length == 1 ? 1 : new BigDecimal(sides[1]).doubleValue());
        } catch (NumberFormatException notANumber) {
            throw LogitException.usage("Odds are two positive numbers, such as 5:3, not " + Wording.quote(odds) + ".");
        }
    }

    private static Page describe(Chance chance, Page page) {
        page.table(
                List.of("scale", "value"),
                List.of(
                        List.of("odds", Figures.number(chance.odds())),
                        List.of("probability", Figures.ratio(chance.probability())),
                        List.of("log-odds", Figures.number(chance.logOdds()))));
        List<List<String>> losses = LABELS.stream()
                .map(label -> List.of(
                        label.toString(),
                        Figures.number(Logistic.logLoss(label, chance.logOdds())),
                        Figures.number(Logistic.squaredError(label, chance.logOdds()))))
                .toList();
        return page.blank().table(List.of("true label", "log loss", "squared error"), losses);
    }

    private static void write(Chance chance, Json json) {
        json.number("odds", chance.odds())
                .number("probability", chance.probability())
                .number("log_odds", chance.logOdds())
                .objects(
                        "losses",
                        LABELS,
                        label -> json.count("label", label)
                                .number("log_loss", Logistic.logLoss(label, chance.logOdds()))
                                .number("squared_error", Logistic.squaredError(label, chance.logOdds())))
                .finish();
    }
}
