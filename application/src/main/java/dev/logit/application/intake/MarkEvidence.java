package dev.logit.application.intake;

import static java.util.Objects.requireNonNull;

import dev.logit.application.source.Batch;
import dev.logit.application.source.DecimalHint;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the cells of one column show about its decimal mark. */
public final class MarkEvidence implements Serializable {
    private static final List<Numeral> TELLING =
            List.of(Numeral.POINT, Numeral.COMMA, Numeral.POINT_OR_THOUSANDS, Numeral.COMMA_OR_THOUSANDS);

    private final Map<Numeral, Sighting> first = new EnumMap<>(Numeral.class);

    /** Notes the column that was last scanned. */
    public void add(NumberScan scan, Batch batch, long ordinal, int column) {
        for (Numeral numeral : TELLING) {
            if (scan.saw(numeral) && Sighting.precedes(ordinal, first.get(numeral))) {
                first.put(numeral, Sighting.of(batch, ordinal, scan.firstRow(numeral), column));
            }
        }
    }

    public void merge(MarkEvidence other) {
        other.first.forEach((numeral, sighting) -> first.merge(numeral, sighting, Sighting::earlier));
    }

    /** Whether a cell is a number under this mark alone. */
    public boolean shows(DecimalMark mark) {
        return first.containsKey(mark == DecimalMark.POINT ? Numeral.POINT : Numeral.COMMA);
    }

    /** Whether the column has cells such as 1,234 and none that shows what they mean. */
    private boolean isOpen() {
        return !first.isEmpty() && !shows(DecimalMark.POINT) && !shows(DecimalMark.COMMA);
    }

    /**
     * The column's mark: the one that its own cells show, or else the user's, or else the one that the table's other
     * columns show, or else the usual one for its source. Where these leave a cell in doubt, that is an error.
     *
     * @param table the evidence of all numeric columns, merged
     */
    public DecimalMark decide(String column, DecimalHint hint, MarkEvidence table) {
        Sighting point = first.get(Numeral.POINT);
        Sighting comma = first.get(Numeral.COMMA);
        if (point != null && comma != null) {
            throw LogitException.data(
                    "%s has a decimal comma, but %s (%s) has a decimal point. Write them alike, or make the column --categorical."
                            .formatted(comma.in(column), Wording.quote(point.text()), point.where()));
        }
        if (!isOpen()) {
            return comma == null ? DecimalMark.POINT : DecimalMark.COMMA;
        }
        if (hint == DecimalHint.STATED_POINT || hint == DecimalHint.STATED_COMMA) {
            return hint == DecimalHint.STATED_POINT ? DecimalMark.POINT : DecimalMark.COMMA;
        }
        return infer(hint, table).orElseThrow(() -> {
            Sighting open = first.getOrDefault(Numeral.COMMA_OR_THOUSANDS, first.get(Numeral.POINT_OR_THOUSANDS));
            return LogitException.data(requireNonNull(open).in(column)
                    + " could be a fraction or thousands, and no other cell shows which."
                    + " Name the decimal mark with --decimal . or --decimal ,");
        });
    }

    private Optional<DecimalMark> infer(DecimalHint hint, MarkEvidence table) {
        boolean plain = !first.containsKey(Numeral.COMMA_OR_THOUSANDS);
        if (table.shows(DecimalMark.COMMA)) {
            // In a comma-separated file, a "1,2" elsewhere is too weak a reason to multiply 1.234 by a thousand.
            boolean doubtful = table.shows(DecimalMark.POINT)
                    || (hint == DecimalHint.USUALLY_POINT && first.containsKey(Numeral.POINT_OR_THOUSANDS));
            return doubtful ? Optional.empty() : Optional.of(DecimalMark.COMMA);
        }
        boolean usual = hint == DecimalHint.USUALLY_POINT || (hint == DecimalHint.POINT_IF_PLAIN && plain);
        return table.shows(DecimalMark.POINT) || usual ? Optional.of(DecimalMark.POINT) : Optional.empty();
    }
}
