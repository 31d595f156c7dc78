package dev.logit.adapters.csv;

import dev.logit.application.source.Column;
import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.domain.error.Wording;
import dev.logit.text.TextInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** An open file whose layout is known. */
final class CsvTable implements Table {
    private final TextInput input;
    private final Layout layout;
    private final DecimalHint decimalHint;
    private final List<Column> columns;
    private final AtomicLong emptyRows = new AtomicLong();

    CsvTable(TextInput input, Layout layout, DecimalHint decimalHint) {
        this.input = input;
        this.layout = layout;
        this.decimalHint = decimalHint;
        this.columns = layout.names().stream().map(Column::of).toList();
    }

    @Override
    public String name() {
        return input.name();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public Iterator<Split> splits(int[] wanted) {
        boolean[] isWanted = new boolean[columns.size()];
        for (int column : wanted) {
            isWanted[column] = true;
        }
        input.skipTo(layout.firstLine());
        return input.splits(
                new QuotedRecordEnds(layout.delimiter()),
                (chunk, rows) -> emptyRows.addAndGet(new RowParser(name(), layout, isWanted, chunk).parse(rows)));
    }

    @Override
    public DecimalHint decimalHint() {
        return decimalHint;
    }

    @Override
    public List<String> notices() {
        List<String> notices = new ArrayList<>(layout.notices());
        if (emptyRows.get() > 0) {
            String advice = columns.size() == 1 ? " In a file of one column, write a missing value as \"\"." : "";
            notices.add("Skipped %s in %s.%s".formatted(Wording.count(emptyRows.get(), "empty row"), name(), advice));
        }
        return notices;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
