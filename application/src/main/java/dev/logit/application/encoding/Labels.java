package dev.logit.application.encoding;

import java.util.List;
import java.util.Set;

/** Compares labels across sources. */
public final class Labels {
    private static final List<Set<String>> TRUTHS = List.of(Set.of("1", "true", "t"), Set.of("0", "false", "f"));

    private Labels() {}

    /** Whether two keys are spellings of one truth value, as a database and its CSV export have them. */
    public static boolean areSameTruth(String key, String other) {
        return TRUTHS.stream().anyMatch(spellings -> spellings.contains(key) && spellings.contains(other));
    }
}
