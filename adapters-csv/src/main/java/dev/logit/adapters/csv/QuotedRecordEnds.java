package dev.logit.adapters.csv;

import dev.logit.text.Bytes;
import dev.logit.text.RecordEnds;

/** Finds the last line break outside quotes, by the tokeniser's rule: a quote opens only at the start of a cell. */
record QuotedRecordEnds(byte delimiter) implements RecordEnds {
    @Override
    public int last(byte[] text, int length) {
        int end = 0;
        int outside = 0;
        for (int quote = Bytes.find(text, 0, length, '"'); quote < length; ) {
            int next = quote + 1;
            if (startsCell(text, quote)) {
                int afterBreak = Bytes.afterLastBreak(text, outside, quote);
                end = afterBreak > outside ? afterBreak : end;
                int closing = closingQuote(text, next, length);
                if (closing == length) {
                    return end;
                }
                next = closing + 1;
                outside = next;
            }
            quote = Bytes.find(text, next, length, '"');
        }
        return length;
    }

    private boolean startsCell(byte[] text, int quote) {
        int at = quote - 1;
        while (at >= 0 && text[at] != delimiter && (text[at] == ' ' || text[at] == '\t')) {
            at--;
        }
        return at < 0 || text[at] == delimiter || Bytes.isLineBreak(text[at]);
    }

    private static int closingQuote(byte[] text, int from, int to) {
        int quote = Bytes.find(text, from, to, '"');
        while (quote + 1 < to && text[quote + 1] == '"') {
            quote = Bytes.find(text, quote + 2, to, '"');
        }
        return quote;
    }
}
