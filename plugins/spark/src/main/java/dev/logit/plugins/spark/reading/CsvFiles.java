package dev.logit.plugins.spark.reading;

import dev.logit.application.source.Address;
import dev.logit.application.source.DecimalHint;
import dev.logit.application.source.Delimiters;
import dev.logit.application.source.Heading;
import dev.logit.application.source.RowWriter;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** Delimited text that Spark cuts into partitions and cells. Every cell stays text, for the core's rules to judge. */
public final class CsvFiles {
    private final SparkSession spark;
    private final Address address;
    private final Map<String, String> settings;
    private final String name;
    private final char delimiter;

    /** The address has the settings of the source named csv. */
    public CsvFiles(SparkSession spark, Address address) {
        this.spark = spark;
        this.address = address;
        this.settings = address.settings().values();
        this.name = FrameFeed.nameOf(address);
        boolean tabs = name.matches("(?i).*\\.tsv(\\.\\w+)?/?");
        this.delimiter = (char) Delimiters.parse(settings.getOrDefault("delimiter", tabs ? "tab" : "comma"));
    }

    public Feed open() {
        if (settings.containsKey("encoding")) {
            // Without this, Spark knows too few encodings: not windows-1252, for one.
            spark.conf().set("spark.sql.legacy.javaCharsets", true);
        }
        boolean hasHeader = !address.settings().flag(new Option("no-header", "false", ""));
        Dataset<Row> lines = reader().option("mode", "PERMISSIVE").csv(address.location());
        List<Row> first = lines.takeAsList(1);
        if (first.isEmpty()) {
            throw LogitException.data(name + " is empty.");
        }
        List<String> names = hasHeader
                ? names(first.get(0))
                : IntStream.rangeClosed(1, first.get(0).size())
                        .mapToObj(number -> "column" + number)
                        .toList();
        StructType schema = new StructType(names.stream()
                .map(column -> DataTypes.createStructField(column, DataTypes.StringType, true))
                .toArray(StructField[]::new));
        Dataset<Row> frame = reader().schema(schema)
                .option("header", hasHeader)
                // Files whose columns are in another order must not be stacked by position.
                .option("enforceSchema", !hasHeader || lines.inputFiles().length == 1)
                .csv(address.location());
        String decimal = settings.get("decimal");
        DecimalHint hint = decimal == null ? DecimalHint.usualWith(delimiter) : DecimalHint.stated(decimal);
        return new FrameFeed(new Heading(name, Frames.columns(frame), false, hint), frame, true);
    }

    private DataFrameReader reader() {
        return spark.read()
                .option("sep", delimiter == '\\' ? "\\\\" : String.valueOf(delimiter))
                .option("encoding", settings.getOrDefault("encoding", "UTF-8"))
                .option("escape", "\"")
                .option("ignoreLeadingWhiteSpace", true)
                .option("ignoreTrailingWhiteSpace", true)
                .option("maxColumns", RowWriter.MOST_COLUMNS)
                .option("mode", "FAILFAST")
                .option("unescapedQuoteHandling", "RAISE_ERROR")
                // Pruning would also skip the check of each line's width.
                .option("columnPruning", false);
    }

    private List<String> names(Row header) {
        if (header.size() == 1) {
            throw LogitException.data(("The first line of %s has one field. Name the --delimiter, or add --source csv"
                            + " to have it found, and titles skipped.")
                    .formatted(name));
        }
        List<String> names = new ArrayList<>();
        for (int column = 0; column < header.size(); column++) {
            String typed = header.isNullAt(column) ? "" : Words.trim(header.getString(column));
            names.add(typed.isEmpty() ? "Unnamed: " + column : typed);
        }
        return names;
    }
}
