package dev.logit.adapters.jdbc.sql;

import dev.logit.domain.error.LogitException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table's name as a user typed it: parts between dots, each of them bare or in quotes.
 *
 * @param parts the qualifiers, then the table itself
 */
public record TypedName(List<Part> parts) {
    private static final Pattern PART = Pattern.compile("\"((?:[^\"]|\"\")+)\"|`((?:[^`]|``)+)`|([^.]+)");

    /** One part, without its quotes. */
    public record Part(String text, boolean quoted) {
        /**
         * The spelling for an engine that stores bare names in capitals. A plain lower-case name is raised, since the
         * user's own SQL could not otherwise reach it without quotes.
         */
        public String inCapitalsIfPlain() {
            return !quoted && text.matches("[a-z_][a-z0-9_]*") ? text.toUpperCase(Locale.ROOT) : text;
        }
    }

    /** Text that is not a well-formed qualified name is taken whole. */
    public static TypedName parse(String typed) {
        if (typed.isBlank()) {
            throw LogitException.usage("The table's name is empty.");
        }
        List<Part> parts = new ArrayList<>();
        Matcher part = PART.matcher(typed);
        for (int at = 0; at < typed.length() && part.region(at, typed.length()).lookingAt(); at = part.end() + 1) {
            parts.add(partOf(part));
            if (part.end() == typed.length()) {
                return new TypedName(List.copyOf(parts));
            }
            if (typed.charAt(part.end()) != '.') {
                break;
            }
        }
        return whole(typed);
    }

    public static TypedName whole(String typed) {
        return new TypedName(List.of(new Part(typed, false)));
    }

    public Part table() {
        return parts.get(parts.size() - 1);
    }

    public List<Part> qualifiers() {
        return parts.subList(0, parts.size() - 1);
    }

    private static Part partOf(Matcher part) {
        if (part.group(1) != null) {
            return new Part(part.group(1).replace("\"\"", "\""), true);
        }
        return part.group(2) != null ? new Part(part.group(2).replace("``", "`"), true) : new Part(part.group(), false);
    }
}
