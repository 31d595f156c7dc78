package dev.logit.domain.cell;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Finds a column by name: exactly, or else ignoring case and surrounding spaces where that is unambiguous. */
public final class ColumnNames {
    private final List<String> names;
    private final Map<String, List<Integer>> byFoldedName = new HashMap<>();

    public ColumnNames(List<String> names) {
        this.names = List.copyOf(names);
        for (int index = 0; index < names.size(); index++) {
            byFoldedName
                    .computeIfAbsent(Words.fold(names.get(index)), name -> new ArrayList<>())
                    .add(index);
        }
    }

    /**
     * The position of a column that must exist.
     *
     * @param where what holds the columns, for the message
     */
    public int require(String name, String where) {
        return find(name, where)
                .orElseThrow(() -> LogitException.data(
                        "%s has no column %s. %s".formatted(where, Wording.quote(name), Wording.nearest(name, names))));
    }

    public OptionalInt find(String name, String where) {
        List<Integer> matches = byFoldedName.getOrDefault(Words.fold(name), List.of());
        if (matches.size() <= 1) {
            return matches.isEmpty() ? OptionalInt.empty() : OptionalInt.of(matches.get(0));
        }
        List<Integer> exact =
                matches.stream().filter(index -> names.get(index).equals(name)).toList();
        if (exact.size() != 1) {
            throw LogitException.data("%s has more than one column that %s could mean: %s. Rename all but one."
                    .formatted(
                            where,
                            Wording.quote(name),
                            Wording.list(matches.stream().map(names::get).toList())));
        }
        return OptionalInt.of(exact.get(0));
    }
}
