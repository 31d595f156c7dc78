package dev.logit.adapters.csv;

import dev.logit.application.source.Address;
import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.Delimiters;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;
import dev.logit.text.TextInput;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Delimited text from a file, gzip or standard input, as programs and people save it. */
public final class CsvSource implements Source {
    private static final Option DELIMITER =
            new Option("delimiter", null, "The character between cells, or tab; found from the file by default");
    private static final Option DECIMAL =
            new Option("decimal", null, "The decimal mark, point or comma; found from each column by default");
    private static final Option NO_HEADER =
            new Option("no-header", "false", "The first row is data; columns are column1, column2 and so on");

    private final int splitSize;

    public CsvSource() {
        this(TextInput.SPLIT_SIZE);
    }

    CsvSource(int splitSize) {
        this.splitSize = splitSize;
    }

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String description() {
        return "CSV, TSV and other delimited text, also gzipped or from standard input";
    }

    @Override
    public List<Option> options() {
        return List.of(DELIMITER, DECIMAL, TextInput.ENCODING, NO_HEADER);
    }

    @Override
    public boolean accepts(Address address) {
        return !address.location().regionMatches(true, 0, "jdbc:", 0, "jdbc:".length());
    }

    @Override
    public boolean isFallback() {
        return true;
    }

    @Override
    public Table open(Address address) throws IOException {
        Settings settings = address.settings();
        Byte delimiter = settings.text(DELIMITER).map(Delimiters::parse).orElse(null);
        Optional<DecimalHint> stated = settings.text(DECIMAL).map(DecimalHint::stated);
        TextInput input = TextInput.open(address, splitSize);
        try {
            Layout layout = new LayoutFinder(input, !settings.flag(NO_HEADER)).find(delimiter);
            refuseLibsvm(layout, input.name());
            return new CsvTable(input, layout, stated.orElse(usualMark(layout)));
        } catch (RuntimeException failure) {
            input.close();
            throw failure;
        }
    }

    /** Such files often have no extension, and would pass for a table of one column. */
    private static void refuseLibsvm(Layout layout, String name) {
        if (layout.names().size() == 1
                && Pattern.compile("[-+]?[\\d.]+ +(qid|\\d+):[-+.\\d]")
                        .matcher(layout.names().get(0))
                        .lookingAt()) {
            throw LogitException.data(name + " looks like a LIBSVM file. Add --source libsvm.");
        }
    }

    private static DecimalHint usualMark(Layout layout) {
        return layout.names().size() == 1
                ? DecimalHint.POINT_IF_PLAIN
                : DecimalHint.usualWith((char) layout.delimiter());
    }
}
