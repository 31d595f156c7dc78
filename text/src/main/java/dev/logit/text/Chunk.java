package dev.logit.text;

import dev.logit.application.source.RowWriter;

/**
 * Whole records of valid UTF-8. The bytes are reused once the call that received them returns.
 *
 * @param length how many of the bytes, from the first, belong to it
 * @param firstLine the number in the file of its first line, counted from 1
 */
public record Chunk(byte[] bytes, int length, long firstLine) {
    /** Turns chunks into rows. Called by many threads at once. */
    @FunctionalInterface
    public interface Parser {
        void parse(Chunk chunk, RowWriter rows);
    }
}
