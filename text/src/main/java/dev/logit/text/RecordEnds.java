package dev.logit.text;

/** Knows which line breaks end a record. */
@FunctionalInterface
public interface RecordEnds {
    RecordEnds EVERY_LINE = (text, length) -> length;

    /**
     * The position after the last whole record, or 0 if there is none.
     *
     * @param text starts with a record
     * @param length 0, or a position after a line break
     */
    int last(byte[] text, int length);
}
