package dev.logit.application.source;

import java.io.Serializable;
import java.util.List;

/** What is known of a table before its rows are read. */
public record Heading(String name, List<Column> columns, boolean sparse, DecimalHint decimalHint)
        implements Serializable {
    public static Heading of(Table table) {
        return new Heading(table.name(), List.copyOf(table.columns()), table.isSparse(), table.decimalHint());
    }
}
