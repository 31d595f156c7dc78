package dev.logit.application.intake;

import dev.logit.domain.cell.Words;

/** Tells names under which integers are codes rather than amounts. */
public final class IdNames {
    private IdNames() {}

    /** True for a blank name, pandas' "Unnamed: 0", and any with the word id: merchant_id and PassengerId, not paid. */
    public static boolean isIdName(String name) {
        String folded = Words.fold(name);
        if (folded.isEmpty() || folded.startsWith("unnamed: ")) {
            return true;
        }
        for (int at = 0; at + 2 <= name.length(); at++) {
            if (name.regionMatches(true, at, "id", 0, 2) && isWordBoundary(name, at) && isWordBoundary(name, at + 2)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWordBoundary(String name, int at) {
        if (at == 0 || at == name.length()) {
            return true;
        }
        char before = name.charAt(at - 1);
        char after = name.charAt(at);
        boolean startsWord = at + 1 < name.length() && Character.isLowerCase(name.charAt(at + 1));
        return !Character.isLetter(before)
                || !Character.isLetter(after)
                || (Character.isUpperCase(after) && (Character.isLowerCase(before) || startsWord));
    }
}
