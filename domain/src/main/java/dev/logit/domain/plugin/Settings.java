package dev.logit.domain.plugin;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** The values that the user gave to options. */
public record Settings(Map<String, String> values) implements Serializable {
    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        values = Map.copyOf(values);
    }

    public Settings with(String key, String value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(key, value);
        return new Settings(more);
    }

    public Optional<String> text(Option option) {
        return Optional.ofNullable(values.getOrDefault(option.key(), option.fallback()));
    }

    public String required(Option option) {
        return text(option).orElseThrow(() -> LogitException.usage("The option " + option.key() + " needs a value."));
    }

    public boolean flag(Option option) {
        String text = text(option).orElse("false");
        if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw LogitException.usage(
                    "The option %s takes true or false, not %s.".formatted(option.key(), Wording.quote(text)));
        }
        return Boolean.parseBoolean(text);
    }

    /** The option's value, which must lie in the closed range. */
    public double number(Option option, double least, double most) {
        String text = required(option);
        try {
            double number = Double.parseDouble(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException notANumber) {
            // Reported below, with the range.
        }
        throw LogitException.usage("The option %s takes a number from %s to %s, not %s."
                .formatted(option.key(), plain(least), plain(most), Wording.quote(text)));
    }

    /** Keys alone, since a value may be a password. */
    @Override
    public String toString() {
        return "Settings" + new TreeSet<>(values.keySet());
    }

    private static String plain(double bound) {
        return bound == Math.rint(bound) ? Long.toString((long) bound) : Double.toString(bound);
    }
}
