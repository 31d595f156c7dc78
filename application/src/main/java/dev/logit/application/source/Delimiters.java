package dev.logit.application.source;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.util.Locale;

/** The characters that can separate cells. */
public final class Delimiters {
    /** Rarest in text first, which settles ties: commas also stand in numbers and sentences. */
    public static final String USUAL = "\t;|,";

    private Delimiters() {}

    public static byte parse(String typed) {
        String text = switch (typed.toLowerCase(Locale.ROOT)) {
            case "tab", "\\t" -> "\t";
            case "comma" -> ",";
            case "semicolon" -> ";";
            case "pipe" -> "|";
            case "space" -> " ";
            default -> typed;
        };
        if (text.length() != 1 || !isPossible(text.charAt(0))) {
            throw LogitException.usage("--delimiter takes one ASCII character, such as ';', or the word tab, not "
                    + Wording.quote(typed) + ". Letters, digits, quotes and line breaks cannot separate cells.");
        }
        return (byte) text.charAt(0);
    }

    public static boolean isPossible(char character) {
        return character < 0x80 && !Character.isLetterOrDigit(character) && "\"\r\n".indexOf(character) < 0;
    }
}
