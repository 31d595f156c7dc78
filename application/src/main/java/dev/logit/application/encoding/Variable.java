package dev.logit.application.encoding;

import org.jspecify.annotations.Nullable;

/**
 * A source column that may yield terms.
 *
 * @param position in the table
 * @param lane its place among a block's numbers, or among its codes if it has levels
 * @param levels null for a column of numbers
 * @param reference the code of the level that the user chose, or null
 */
public record Variable(
        String name,
        int position,
        int lane,
        @Nullable Levels levels,
        @Nullable Integer reference) {}
