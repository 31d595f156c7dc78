package dev.logit.adapters.csv;

import java.util.List;

/**
 * How a file's table is laid out.
 *
 * @param fields how many fields a row has; those past the last name are empty, and come from trailing separators
 * @param firstLine where the rows start
 */
record Layout(byte delimiter, List<String> names, int fields, long firstLine, List<String> notices) {}
