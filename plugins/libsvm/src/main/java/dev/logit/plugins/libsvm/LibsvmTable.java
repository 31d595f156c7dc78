package dev.logit.plugins.libsvm;

import dev.logit.application.source.Column;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.text.RecordEnds;
import dev.logit.text.TextInput;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** An open LIBSVM file: one column, and entries beside it. */
record LibsvmTable(TextInput input) implements Table {
    @Override
    public String name() {
        return input.name();
    }

    @Override
    public List<Column> columns() {
        return List.of(Column.of("label"));
    }

    @Override
    public boolean isSparse() {
        return true;
    }

    @Override
    public Iterator<Split> splits(int[] wanted) {
        boolean wantsLabel = wanted.length > 0;
        return input.splits(
                RecordEnds.EVERY_LINE, (chunk, rows) -> new LineParser(name(), chunk, wantsLabel, rows).parse());
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
