package dev.logit.domain.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * Where a model came from. It has no time stamp, so the same job writes the same file.
 *
 * @param source the file or table, without credentials
 * @param rows all rows that were read
 * @param options those that differ from the defaults, by their command-line names without dashes
 */
public record Provenance(String productVersion, String source, long rows, String kernels, Map<String, String> options) {
    public Provenance {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }
}
