package dev.logit.adapters.csv;

import dev.logit.application.output.TableFormat;
import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Column;
import dev.logit.application.source.Delimiters;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;
import java.io.OutputStream;
import java.util.List;

/** Writes a table as UTF-8 CSV, with a header and LF line ends. */
public final class CsvFormat implements TableFormat {
    private static final Option RAW =
            new Option("raw", "false", "Leave text as it is, even if a spreadsheet would run it as a formula");
    private static final Option DELIMITER = new Option("delimiter", ",", "The character between cells, or tab");

    @Override
    public String name() {
        return "csv";
    }

    @Override
    public String description() {
        return "Comma-separated UTF-8 text with a header";
    }

    @Override
    public List<Option> options() {
        return List.of(RAW, DELIMITER);
    }

    @Override
    public TableWriter open(OutputStream output, List<Column> columns, Settings settings) {
        return new CsvWriter(output, columns, Delimiters.parse(settings.required(DELIMITER)), settings.flag(RAW));
    }
}
