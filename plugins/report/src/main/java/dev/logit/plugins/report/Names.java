package dev.logit.plugins.report;

import java.util.List;
import java.util.regex.Pattern;

/** The user's text, made short and printable. The templates escape it. */
final class Names {
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_SENTENCE = 1000;

    /** Controls, halves of surrogate pairs, and the marks that would reverse the text that follows a name. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Names() {}

    static String name(String text) {
        return text.isEmpty() ? "(blank)" : shown(text, LONGEST_NAME);
    }

    static String quoted(String text) {
        return "“" + name(text) + "”";
    }

    static String sentence(String text) {
        return shown(text, LONGEST_SENTENCE);
    }

    /** As in "a, b and c". */
    static String series(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    // The middle goes, since long names tend to differ at their ends.
    private static String shown(String text, int longest) {
        String cut = text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest * 2 / 3)) + "…"
                        + text.substring(text.offsetByCodePoints(text.length(), -longest / 3));
        return UNPRINTABLE.matcher(cut.replaceAll("\\s", " ")).replaceAll("�");
    }
}
