package dev.logit.adapters.csv;

import dev.logit.domain.cell.Octets;

/**
 * Finds the characters that may keep a cell from being written as it is. It runs ahead over neighbouring cells, eight
 * bytes at a time, since a loop over each cell's characters would mispredict its end.
 */
final class Specials {
    private final byte[] text;
    private final long delimiters;
    private int next = -1;

    Specials(byte[] text, byte delimiter) {
        this.text = text;
        this.delimiters = Octets.allOf(delimiter);
    }

    /** Where the next one is, the last few bytes all counting as such. The positions that are asked about must rise. */
    int nextFrom(int from) {
        if (from > next) {
            next = find(from);
        }
        return next;
    }

    private int find(int from) {
        int at = from;
        for (; at <= text.length - Long.BYTES; at += Long.BYTES) {
            long octet = Octets.at(text, at);
            // Spaces, line breaks, quotes, the plus and the comma all come before the minus.
            long found = Octets.below(octet, '-')
                    | Octets.below(octet ^ Octets.allOf(';'), 1)
                    | Octets.below(octet ^ Octets.allOf('|'), 1)
                    | Octets.below(octet ^ delimiters, 1);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        return at;
    }
}
