package dev.logit.application.scoring;

import static java.util.Objects.requireNonNull;

import dev.logit.application.intake.CellMemo;
import dev.logit.application.intake.MarkEvidence;
import dev.logit.application.intake.NumberScan;
import dev.logit.application.intake.Sighting;
import dev.logit.application.intake.Sort;
import dev.logit.application.source.Batch;
import dev.logit.application.source.Column;
import dev.logit.application.source.Heading;
import dev.logit.application.source.SplitReader;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads the numeric columns of batches by the rules of training, but as a stream. One serves one thread. */
final class NumberColumns {
    private static final List<Sort> SORTS = List.of(Sort.values());

    private final Shared shared;
    private final NumberScan scan;
    private final CellMemo sorts;

    /**
     * What all threads have seen of the decimal marks, kept in the order of the table. A stream cannot wait for later
     * rows to settle a cell such as 1,234, so it goes by the rows so far, and fails if later ones disagree.
     */
    static final class Shared {
        private final Heading heading;
        private final int[] wanted;
        private final int[] columns;
        private final List<MarkEvidence> evidence = new ArrayList<>();
        private final Map<Integer, DecimalMark> assumed = new HashMap<>();

        /** The columns are positions among the wanted ones. */
        Shared(Heading heading, int[] wanted, int[] columns) {
            this.heading = heading;
            this.wanted = wanted;
            this.columns = columns;
            for (int index = 0; index < columns.length; index++) {
                evidence.add(new MarkEvidence());
            }
        }

        /** To be called after the last row. */
        void checkAssumptions() {
            MarkEvidence table = merged(evidence);
            for (int index = 0; index < columns.length; index++) {
                assume(index, decide(index, evidence.get(index), table));
            }
        }

        private void add(List<MarkEvidence> batch, Map<Integer, DecimalMark> marks) {
            for (int index = 0; index < columns.length; index++) {
                evidence.get(index).merge(batch.get(index));
            }
            marks.forEach(this::assume);
        }

        private void assume(int index, DecimalMark mark) {
            if (assumed.computeIfAbsent(index, unused -> mark) != mark) {
                throw LogitException.data(
                        ("%s: numbers such as 1.234 or 1,234 in column %s come before the rows that show their"
                                        + " decimal mark. Name it with --decimal . or --decimal ,")
                                .formatted(heading.name(), column(index).name()));
            }
        }

        private DecimalMark decide(int index, MarkEvidence own, MarkEvidence table) {
            return own.decide(column(index).name(), heading.decimalHint(), table);
        }

        private Column column(int index) {
            return heading.columns().get(wanted[columns[index]]);
        }
    }

    NumberColumns(Shared shared, Words words) {
        this.shared = shared;
        this.scan = new NumberScan(words);
        this.sorts = new CellMemo(cell -> SORTS.indexOf(Sort.ofOther(cell, words)));
    }

    /** The values of each column, NaN being a gap. */
    double[][] read(Batch batch, SplitReader.Place place) {
        double[][] values = new double[shared.columns.length][];
        List<MarkEvidence> evidence = new ArrayList<>();
        Map<Integer, byte[]> open = new TreeMap<>();
        for (int index = 0; index < values.length; index++) {
            int column = shared.columns[index];
            values[index] = scan.read(batch, column);
            if (scan.saw(Numeral.NONE)) {
                readWords(batch, index, values[index]);
            }
            byte[] numerals = scan.settle(values[index], shared.column(index).storage());
            if (numerals != null) {
                open.put(index, numerals);
            }
            evidence.add(new MarkEvidence());
            evidence.get(index).add(scan, batch, place.ordinal(), column);
        }
        Map<Integer, DecimalMark> marks = open.isEmpty() ? Map.of() : decide(open.keySet(), evidence, place);
        open.forEach(
                (index, numerals) -> NumberScan.resolve(values[index], numerals, requireNonNull(marks.get(index))));
        place.inOrder(() -> shared.add(evidence, marks));
        return values;
    }

    private Map<Integer, DecimalMark> decide(Set<Integer> open, List<MarkEvidence> batch, SplitReader.Place place) {
        List<MarkEvidence> known = batch;
        MarkEvidence table = merged(batch);
        if (!table.shows(DecimalMark.POINT) || table.shows(DecimalMark.COMMA)) {
            // Anything but a batch of plain points is rare enough to wait for what the earlier rows showed.
            place.awaitEarlier();
            shared.add(batch, Map.of());
            known = shared.evidence;
            table = merged(known);
        }
        Map<Integer, DecimalMark> marks = new HashMap<>();
        for (int index : open) {
            marks.put(index, shared.decide(index, known.get(index), table));
        }
        return marks;
    }

    private void readWords(Batch batch, int index, double[] values) {
        for (int row = 0; row < values.length; row++) {
            if (Double.isNaN(values[row])) {
                Sort sort = SORTS.get(sorts.of(batch, row, shared.columns[index]));
                if (sort == Sort.TRUE || sort == Sort.FALSE) {
                    values[row] = sort == Sort.TRUE ? 1 : 0;
                } else if (!sort.isGapAmongNumbers()) {
                    throw LogitException.data(
                            Sighting.of(batch, 0, row, shared.columns[index])
                                            .in(shared.column(index).name())
                                    + " is not a finite number, which the model needs there. Correct it, or leave it empty if it is unknown.");
                }
            }
        }
    }

    private static MarkEvidence merged(List<MarkEvidence> columns) {
        MarkEvidence table = new MarkEvidence();
        columns.forEach(table::merge);
        return table;
    }
}
