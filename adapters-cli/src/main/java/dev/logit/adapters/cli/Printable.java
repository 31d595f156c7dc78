package dev.logit.adapters.cli;

import java.util.HexFormat;

/** Text as a terminal can show it without obeying it. */
final class Printable {
    private Printable() {}

    /** Spells out control and direction characters in JSON's notation. */
    static String line(String text) {
        return escape(text, "");
    }

    /** The same, but keeps line breaks and tabs. */
    static String lines(String text) {
        return escape(text.replace("\r\n", "\n"), "\n\t");
    }

    /** The columns that a terminal gives to printable text. */
    static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            width += width(text.codePointAt(at));
        }
        return width;
    }

    static int width(int character) {
        if (character < 0x300) {
            return 1;
        }
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        boolean eastAsian = (character >= 0x2E80 && character <= 0xD7A3)
                || (character >= 0xFF01 && character <= 0xFF60)
                || Character.isIdeographic(character);
        boolean emoji = character >= 0x1F300 && character <= 0x1FAFF;
        return eastAsian || emoji ? 2 : 1;
    }

    private static String escape(String text, String kept) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            if (isCommand(character) && kept.indexOf(character) < 0) {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(character));
            } else {
                escaped.append(character);
            }
        }
        return escaped.toString();
    }

    private static boolean isCommand(char character) {
        return Character.isISOControl(character)
                || character == 0x061C // The Arabic letter mark.
                || character == 0x200E // The left-to-right and right-to-left marks.
                || character == 0x200F
                || (character >= 0x2028 && character <= 0x202E) // Separators, embeddings and overrides.
                || (character >= 0x2066 && character <= 0x2069); // Isolates.
    }
}
