package dev.logit.adapters.jdbc.export;

import static java.util.stream.Collectors.joining;

import dev.logit.adapters.jdbc.sql.TypedName;
import dev.logit.domain.model.Model;
import java.util.ArrayList;
import java.util.List;

/** The SELECT for one model in one dialect. */
record ScoringQuery(Model model, Dialect dialect) {
    /** Past this, EXP overflows or underflows, which PostgreSQL and MariaDB make an error. */
    private static final int LARGEST_LOG_ODDS = 700;

    /** Engines limit the depth of an expression, and a plain sum is as deep as it is long. */
    private static final int LONGEST_SUM = 16;

    private static final String NEW_LINE = "\n    ";

    String over(String table) {
        String from =
                TypedName.parse(table).parts().stream().map(dialect::table).collect(joining(".", "FROM ", " t"));
        String probability = probability();
        String scored = "SELECT t.*,\n  " + probability + " AS probability";
        if (dialect.refusesAmbiguousNames()) {
            return "SELECT s.*,\n  " + prediction("s.probability") + "\nFROM (\n" + scored + "\n" + from + "\n) s\n";
        }
        // The table may have a probability of its own, which a subquery would hand on in place of this one.
        return scored + ",\n  " + prediction(probability) + "\n" + from + "\n";
    }

    private String prediction(String probability) {
        return "CASE %s >= %s WHEN TRUE THEN %s WHEN FALSE THEN %s END AS prediction"
                .formatted(
                        probability,
                        dialect.literal(model.threshold()),
                        dialect.literal(model.outcome().positive()),
                        dialect.literal(model.outcome().negative()));
    }

    private String probability() {
        Effects effects = new Effects(dialect, model.words());
        List<String> terms = new ArrayList<>(List.of(dialect.literal(model.averageLogOdds())));
        model.features().forEach(feature -> terms.add(effects.of(feature)));
        String offset = model.offset();
        if (offset != null) {
            terms.add(effects.valueOf(offset));
        }
        String probability = "1 / (1 + EXP(-" + dialect.clamp(NEW_LINE + sum(terms), LARGEST_LOG_ODDS) + "))";
        // LEAST and GREATEST pass over a NULL in PostgreSQL and DuckDB.
        return offset == null
                ? probability
                : "CASE WHEN " + effects.isGap(offset) + " THEN NULL ELSE " + probability + " END";
    }

    private static String sum(List<String> terms) {
        if (terms.size() <= LONGEST_SUM) {
            return String.join(NEW_LINE + "+ ", terms);
        }
        List<String> groups = new ArrayList<>();
        for (int from = 0; from < terms.size(); from += LONGEST_SUM) {
            groups.add("(" + sum(terms.subList(from, Math.min(terms.size(), from + LONGEST_SUM))) + ")");
        }
        return sum(groups);
    }
}
