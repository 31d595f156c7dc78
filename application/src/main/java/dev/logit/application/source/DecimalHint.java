package dev.logit.application.source;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.Locale;

/** What a source knows about its decimal mark. It matters only for cells such as 1,234 that their column leaves open. */
public enum DecimalHint {
    /** The user said so. */
    STATED_POINT,
    /** The user said so. */
    STATED_COMMA,
    /** As in comma-separated files and databases: 1.234 is a fraction and 1,234 is thousands. */
    USUALLY_POINT,
    /** As in tab- and pipe-separated files: 1.234 is a fraction, but 1,234 could be either. */
    POINT_IF_PLAIN,
    /** As in semicolon-separated files. */
    UNKNOWN;

    /** From the value of {@code --decimal}. */
    public static DecimalHint stated(String typed) {
        return switch (typed.toLowerCase(Locale.ROOT)) {
            case ".", "point", "dot" -> STATED_POINT;
            case ",", "comma" -> STATED_COMMA;
            default -> throw LogitException.usage("--decimal takes point or comma, not " + Wording.quote(typed) + ".");
        };
    }

    public static DecimalHint usualWith(char delimiter) {
        return switch (delimiter) {
            case ',' -> USUALLY_POINT;
            case ';' -> UNKNOWN;
            default -> POINT_IF_PLAIN;
        };
    }
}
