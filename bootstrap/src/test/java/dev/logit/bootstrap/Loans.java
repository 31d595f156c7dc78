package dev.logit.bootstrap;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** A seeded table of loans, and ways to save it. */
record Loans(List<List<String>> rows) {
    static final int AMOUNT = 0;
    static final int RATE = 1;
    static final int BALANCE = 2;
    static final int CITY = 3;
    static final int OPENED = 4;

    static Loans clean() {
        Random random = new Random(7);
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("amount", "rate", "balance", "city", "opened", "late"));
        for (int row = 0; row < 120; row++) {
            long cents = 20_000 + random.nextInt(900_000);
            rows.add(List.of(
                    BigDecimal.valueOf(cents, 2).toString(),
                    BigDecimal.valueOf(10 + random.nextInt(200), 3).toString(),
                    BigDecimal.valueOf(random.nextInt(1000) - 500, 1).toString(),
                    List.of("Oslo", "Oslo", "Z\u00fcrich", "New York").get(random.nextInt(4)),
                    LocalDate.of(2024, 1, 1).plusDays(row).toString(),
                    random.nextInt(1_500_000) < cents ? "yes" : "no"));
        }
        return new Loans(rows);
    }

    /** Writes the cells of some columns another way. */
    Loans respell(UnaryOperator<String> spelling, int... columns) {
        List<List<String>> changed = new ArrayList<>(rows.subList(0, 1));
        for (List<String> row : rows.subList(1, rows.size())) {
            List<String> cells = new ArrayList<>(row);
            for (int column : columns) {
                cells.set(column, spelling.apply(row.get(column)));
            }
            changed.add(cells);
        }
        return new Loans(changed);
    }

    String text(String delimiter) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.contains(delimiter) || cell.contains("\n") ? '"' + cell + '"' : cell)
                        .collect(joining(delimiter, "", "\n")))
                .collect(joining());
    }
}
