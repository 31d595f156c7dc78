package dev.logit.application.scoring;

import dev.logit.application.source.Column;
import dev.logit.domain.cell.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the names of the score columns the same for every input. */
public final class OutputNames {
    private OutputNames() {}

    /** The kept columns and then the added ones. A kept one whose name is taken gets "input_" before it. */
    public static List<Column> join(List<Column> kept, List<Column> added) {
        Set<String> reserved = new HashSet<>();
        added.forEach(column -> reserved.add(column.name()));
        Set<String> taken = new HashSet<>(reserved);
        kept.forEach(column -> taken.add(Words.fold(column.name())));
        List<Column> columns = new ArrayList<>();
        for (Column column : kept) {
            String name = column.name();
            if (reserved.contains(Words.fold(name))) {
                do {
                    name = "input_" + name;
                } while (!taken.add(Words.fold(name)));
            }
            columns.add(new Column(name, column.storage(), column.key(), column.declared()));
        }
        columns.addAll(added);
        return columns;
    }
}
