package dev.logit.adapters.cli;

import java.util.Arrays;
import java.util.List;

/** Text laid out for 100 columns. Whatever is put on it is made {@link Printable}. */
final class Page {
    static final int WIDTH = 100;

    private static final int DEFINITION_INDENT = 28;
    private static final String GUTTER = "  ";

    private final boolean colour;
    private final StringBuilder text = new StringBuilder();

    Page(boolean colour) {
        this.colour = colour;
    }

    /** A line that is never broken, so that it can be copied. */
    Page line(String line) {
        return append(Style.PLAIN, Printable.line(line));
    }

    Page blank() {
        return line("");
    }

    Page heading(String heading) {
        return wrap(Style.BOLD, "", "", Printable.line(heading));
    }

    Page paragraph(String sentences) {
        return wrap(Style.PLAIN, "", "", Printable.line(sentences));
    }

    Page item(String sentences) {
        return wrap(Style.PLAIN, "- ", "  ", Printable.line(sentences));
    }

    Page alert(String sentences) {
        return wrap(Style.YELLOW, "! ", "  ", Printable.line(sentences));
    }

    /** A name with its meaning beside it, or below it if the name is long. */
    Page definition(String name, String meaning) {
        String indent = " ".repeat(DEFINITION_INDENT);
        String lead = GUTTER + Printable.line(name) + GUTTER;
        if (Printable.width(lead) > DEFINITION_INDENT) {
            wrap(Style.PLAIN, GUTTER, GUTTER, Printable.line(name));
            lead = indent;
        }
        return wrap(Style.PLAIN, lead + padding(lead, DEFINITION_INDENT), indent, Printable.line(meaning));
    }

    /** Names on the left and figures on the right, under a header. A long name gets a line of its own, uncut. */
    Page table(List<String> header, List<List<String>> rows) {
        int[] widths = new int[header.size()];
        widen(widths, header);
        rows.forEach(row -> widen(widths, row));
        int figures = Arrays.stream(widths).sum() - widths[0] + GUTTER.length() * (widths.length - 1);
        widths[0] = Math.max(0, Math.min(widths[0], WIDTH - figures));
        row(Style.BOLD, header, widths);
        rows.forEach(row -> row(Style.PLAIN, row, widths));
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private static void widen(int[] widths, List<String> row) {
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], Printable.width(Printable.line(row.get(column))));
        }
    }

    private void row(Style style, List<String> cells, int[] widths) {
        String name = Printable.line(cells.get(0));
        if (Printable.width(name) > widths[0]) {
            wrap(style, "", GUTTER, name);
            name = "";
        }
        StringBuilder row = new StringBuilder(name).append(padding(name, widths[0]));
        for (int column = 1; column < widths.length; column++) {
            String cell = Printable.line(cells.get(column));
            row.append(GUTTER).append(padding(cell, widths[column])).append(cell);
        }
        append(style, row.toString());
    }

    private Page wrap(Style style, String firstIndent, String laterIndent, String words) {
        String indent = firstIndent;
        int start = 0;
        do {
            int end = lineEnd(words, start, WIDTH - Printable.width(indent));
            append(style, indent + words.substring(start, end));
            start = words.startsWith(" ", end) ? end + 1 : end;
            indent = laterIndent;
        } while (start < words.length());
        return this;
    }

    /** At the last space that fits, or in the middle of a word that is longer than a line. */
    private static int lineEnd(String words, int start, int room) {
        int lastSpace = start;
        int used = 0;
        for (int at = start; at < words.length(); at = words.offsetByCodePoints(at, 1)) {
            if (words.charAt(at) == ' ') {
                lastSpace = at;
            }
            used += Printable.width(words.codePointAt(at));
            if (used > room) {
                return lastSpace > start ? lastSpace : at;
            }
        }
        return words.length();
    }

    private static String padding(String cell, int width) {
        return " ".repeat(width - Printable.width(cell));
    }

    private Page append(Style style, String line) {
        text.append(style.paint(line.stripTrailing(), colour)).append('\n');
        return this;
    }
}
