package dev.logit.application.intake;

import java.util.regex.Pattern;

/** Recognises dates and times of day in their usual spellings. It never needs to know which day is meant. */
final class Dates {
    private Dates() {}

    static boolean isDateOrTime(String text) {
        if (text.length() < 3 || text.length() > 64) {
            return false;
        }
        return startsLikeIso(text)
                || (hasDigit(text) && Spelled.PATTERN.matcher(text).matches());
    }

    /** Timestamps are nearly all distinct, so their commonest form must not cost a regular expression each. */
    private static boolean startsLikeIso(String text) {
        String shape = text.length() == 10 ? "0000-00-00" : "0000-00-00T00:00";
        if (text.length() < shape.length()) {
            return false;
        }
        for (int at = 0; at < shape.length(); at++) {
            char found = text.charAt(at);
            char wanted = shape.charAt(at);
            if (wanted == '0' ? !isDigit(found) : found != wanted && !(wanted == 'T' && found == ' ')) {
                return false;
            }
        }
        return Integer.parseInt(text, 5, 7, 10) <= 12 && Integer.parseInt(text, 8, 10, 10) <= 31;
    }

    private static boolean hasDigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    /** Compiled on first use. */
    private static final class Spelled {
        private static final String DAY = "(?:0?[1-9]|[12]\\d|3[01])";
        private static final String MONTH = "(?:0?[1-9]|1[0-2])";
        private static final String YEAR = "(?:1[6-9]|2[0-2])\\d\\d";
        private static final String ANY_YEAR = "(?:" + YEAR + "|\\d\\d)";
        private static final String NTH_DAY = DAY + "(?:st|nd|rd|th)?";
        private static final String NAMED_MONTH = "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?"
                + "|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
        private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\\.?,?\\h+)?";
        private static final String GAP = "[-/.,\\h]{1,2}";
        private static final String TIME =
                "(?:[01]?\\d|2[0-4]):[0-5]\\d(?::[0-6]\\d(?:[.,]\\d+)?)?(?:\\h?[ap]\\.?m\\.?)?"
                        + "(?:\\h?(?:z|[a-z]{2,4}t|utc)?(?:[-+]\\d\\d(?::?\\d\\d)?)?)";
        private static final String DATE = String.join(
                "|",
                YEAR + "[-/.]" + MONTH + "[-/.]" + DAY,
                "(?:" + DAY + "[-/]" + MONTH + "|" + MONTH + "[-/]" + DAY + ")[-/]" + ANY_YEAR,
                "(?:" + DAY + "\\.\\h?" + MONTH + "|" + MONTH + "\\." + DAY + ")\\.\\h?" + YEAR,
                "[0-3]\\d\\.[01]\\d\\.\\d\\d",
                NTH_DAY + "(?:" + GAP + ")?" + NAMED_MONTH + "(?:(?:" + GAP + ")?" + ANY_YEAR + ")?",
                NAMED_MONTH + GAP + "(?:" + NTH_DAY + GAP + ")?" + ANY_YEAR,
                NAMED_MONTH + "\\h+" + DAY + "\\h" + TIME + "\\h" + YEAR,
                YEAR + GAP + NAMED_MONTH + "(?:" + GAP + DAY + ")?",
                YEAR + "[-/](?:0[1-9]|1[0-2])",
                MONTH + "/" + YEAR,
                YEAR + "[\u5e74\ub144]\\h?" + MONTH + "[\u6708\uc6d4](?:\\h?" + DAY + "[\u65e5\uc77c])?",
                "\\d{8}T\\d{6}Z?");
        private static final Pattern PATTERN = Pattern.compile(
                WEEKDAY + "(?:" + DATE + ")(?:(?:T|,?\\h+(?:at\\h)?)" + TIME + ")?|" + TIME, Pattern.CASE_INSENSITIVE);
    }
}
