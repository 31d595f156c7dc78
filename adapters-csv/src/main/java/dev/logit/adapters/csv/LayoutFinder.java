package dev.logit.adapters.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.adapters.csv.Sample.Row;
import dev.logit.application.source.Delimiters;
import dev.logit.application.source.RowWriter;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.text.Bytes;
import dev.logit.text.Chunk;
import dev.logit.text.TextInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Learns the delimiter and the header from the start of a file. */
final class LayoutFinder {
    private static final int FIRST_LOOK = 1 << 16;
    private static final int LONGEST_LOOK = 4 << 20;
    private static final int ENOUGH_LINES = 32;
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=(.)\"?[,;|\t ]*(?:[\r\n]|$)");

    private final TextInput input;
    private final boolean hasHeader;

    LayoutFinder(TextInput input, boolean hasHeader) {
        this.input = input;
        this.hasHeader = hasHeader;
    }

    Layout find(@Nullable Byte stated) {
        Byte announced = readSeparatorLine();
        Byte delimiter = stated != null ? stated : announced;
        for (int size = FIRST_LOOK; size <= TextInput.LONGEST_RECORD; size *= 4) {
            Chunk head = input.peek(size);
            boolean whole = input.endsWithin(size);
            if (whole || size >= LONGEST_LOOK || Bytes.countLineEnds(head.bytes(), 0, head.length()) >= ENOUGH_LINES) {
                Sample sample = delimiter != null ? sample(head, whole, delimiter) : bestSample(head, whole);
                if (!sample.rows().isEmpty()) {
                    return hasHeader ? withHeader(sample) : withoutHeader(sample);
                }
            }
            if (whole) {
                throw LogitException.data(input.name() + " is empty. It needs a header and rows.");
            }
        }
        throw input.recordTooLong();
    }

    /** Excel's way to name the delimiter. */
    private @Nullable Byte readSeparatorLine() {
        Chunk head = input.peek(FIRST_LOOK);
        String line = new String(head.bytes(), 0, Bytes.nextLine(head.bytes(), 0, head.length()), UTF_8);
        Matcher matcher = SEPARATOR_LINE.matcher(line);
        if (!matcher.lookingAt() || !Delimiters.isPossible(matcher.group(1).charAt(0))) {
            return null;
        }
        input.skipTo(2);
        return (byte) matcher.group(1).charAt(0);
    }

    /** Of the delimiters that split the header, the one that leaves the fewest rows of an odd width. */
    private Sample bestSample(Chunk head, boolean whole) {
        Sample best = null;
        byte absent = ',';
        for (char delimiter : Delimiters.USUAL.toCharArray()) {
            if (Bytes.find(head.bytes(), 0, head.length(), delimiter) == head.length()) {
                absent = (byte) delimiter;
                continue;
            }
            Sample sample = sample(head, whole, (byte) delimiter);
            if ((best == null || isBetter(sample, best)) && splitsHeader(sample)) {
                best = sample;
            }
        }
        return best != null ? best : sample(head, whole, absent);
    }

    private static boolean isBetter(Sample sample, Sample other) {
        return (sample.width() > 1) != (other.width() > 1) ? sample.width() > 1 : sample.misfits() < other.misfits();
    }

    /** A header that is absent or has a broken quote is no evidence against a delimiter. */
    private boolean splitsHeader(Sample sample) {
        if (sample.rows().isEmpty()) {
            return true;
        }
        return (hasHeader ? sample.rows().get(new Headers(sample).find()).width() : sample.width()) != 1;
    }

    private Sample sample(Chunk head, boolean whole, byte delimiter) {
        int length = whole ? head.length() : new QuotedRecordEnds(delimiter).last(head.bytes(), head.length());
        return Sample.of(new Chunk(head.bytes(), length, head.firstLine()), delimiter, input.name());
    }

    private Layout withoutHeader(Sample sample) {
        Row first = requireSound(sample.rows().get(0));
        int width = requireWithinLimit(sample.width() > 0 ? sample.width() : first.width());
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= width; column++) {
            names.add("column" + column);
        }
        return new Layout(sample.delimiter(), names, width, 1, List.of());
    }

    private Layout withHeader(Sample sample) {
        Headers headers = new Headers(sample);
        int index = headers.find();
        Row header = requireSound(sample.rows().get(index));
        int width = header.reach();
        int padded = 0;
        for (Row row : sample.below(index)) {
            width = Math.max(width, Math.min(header.width(), row.reach()));
            padded += row.width() == sample.width() && row.reach() <= width ? 1 : 0;
        }
        requireWithinLimit(width);
        if (headers.looksLikeData(index)) {
            throw LogitException.data(("%s line %s looks like data, not like column names: %s. "
                            + "Add a header, or give --no-header to call the columns column1, column2 and so on.")
                    .formatted(input.name(), header.line(), Wording.list(header.cells())));
        }
        boolean trailing =
                sample.width() > width && 2 * padded >= sample.below(index).size();
        List<String> notices = index == 0
                ? List.of()
                : List.of("The header of %s is on line %s. Skipped %s above it."
                        .formatted(input.name(), header.line(), Wording.count(index, "title row")));
        return new Layout(
                sample.delimiter(),
                names(header, width),
                trailing ? sample.width() : width,
                header.nextLine(),
                notices);
    }

    private List<String> names(Row header, int width) {
        List<String> names = new ArrayList<>();
        Map<String, Integer> columns = new HashMap<>();
        for (int column = 0; column < width; column++) {
            String name = header.cell(column).isEmpty() ? "Unnamed: " + column : header.cell(column);
            // A file that pandas has read and written twice has a column of that very name.
            while (header.cell(column).isEmpty() && name.equals(header.cell(column + 1))) {
                name += ".1";
            }
            Integer earlier = columns.put(Words.compose(name), column);
            if (earlier != null) {
                throw LogitException.data(("%s line %s: columns %s and %s are both named %s. "
                                + "Rename one, or give --no-header if this line is data.")
                        .formatted(input.name(), header.line(), earlier + 1, column + 1, Wording.quote(name)));
            }
            names.add(name);
        }
        return names;
    }

    private int requireWithinLimit(int width) {
        if (width > RowWriter.MOST_COLUMNS) {
            throw LogitException.data(
                    "%s has more than %s columns, which is the limit. Give wider data as a LIBSVM file."
                            .formatted(input.name(), Wording.number(RowWriter.MOST_COLUMNS)));
        }
        return width;
    }

    private static Row requireSound(Row row) {
        LogitException fault = row.fault();
        if (fault != null) {
            throw fault;
        }
        return row;
    }
}
