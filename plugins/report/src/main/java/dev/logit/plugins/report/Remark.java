package dev.logit.plugins.report;

import java.util.Locale;

/** One point of the verdict: a few words to skim, then a sentence or two. */
record Remark(Tone tone, String lead, String text) {
    /** How much it should worry the reader, the worst first. */
    enum Tone {
        PROBLEM,
        CAUTION,
        GOOD,
        NOTE;

        /** The class in the style sheet, and the word for a screen reader. */
        String style() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
