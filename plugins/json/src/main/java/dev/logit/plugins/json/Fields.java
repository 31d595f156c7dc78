package dev.logit.plugins.json;

import dev.logit.domain.error.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON object. Each value is taken once and by its type, and {@link #finish} refuses whatever is left. */
final class Fields {
    /** Stands for JSON's null, which differs from a key that is missing. */
    static final Object NULL = new Object();

    private final Map<String, Object> values = new HashMap<>();
    private final int line;

    Fields(int line) {
        this.line = line;
    }

    void add(String key, Object value) {
        if (values.put(key, value) != null) {
            throw damage(key, "stands twice");
        }
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    /** The keys that have not been taken. */
    List<String> keys() {
        return List.copyOf(values.keySet());
    }

    /** Takes the key if its value is null, and tells whether it was. */
    boolean takeNull(String key) {
        return values.remove(key, NULL);
    }

    String text(String key) {
        return take(key, String.class, "text");
    }

    @Nullable
    String textOrNull(String key) {
        return takeNull(key) ? null : text(key);
    }

    boolean flag(String key) {
        return take(key, Boolean.class, "true or false");
    }

    /** A flag that is written only when it is true. */
    boolean mark(String key) {
        return has(key) && flag(key);
    }

    long count(String key) {
        long count = take(key, Long.class, "a whole number");
        if (count < 0) {
            throw damage(key, "must not be negative");
        }
        return count;
    }

    int smallCount(String key) {
        long count = count(key);
        if (count > Integer.MAX_VALUE) {
            throw damage(key, "is too large");
        }
        return (int) count;
    }

    /** Any double. JSON has no numbers for those that are not finite, so they are text. */
    double number(String key) {
        if (values.get(key) instanceof String word
                && (word.equals("NaN") || word.equals("Infinity") || word.equals("-Infinity"))) {
            return Double.parseDouble(text(key));
        }
        return take(key, Number.class, "a number").doubleValue();
    }

    @Nullable
    Double numberOrNull(String key) {
        return takeNull(key) ? null : number(key);
    }

    /** The constant whose name this is in lower case. */
    <E extends Enum<E>> E constant(String name, Class<E> type) {
        for (E constant : type.getEnumConstants()) {
            if (constant.name().toLowerCase(Locale.ROOT).equals(name)) {
                return constant;
            }
        }
        throw damage(name, "has no meaning");
    }

    Fields object(String key) {
        return take(key, Fields.class, "an object");
    }

    <T> List<T> list(String key, Class<T> type) {
        List<T> elements = new ArrayList<>();
        for (Object element : take(key, List.class, "a list")) {
            if (!type.isInstance(element)) {
                throw damage(key, "has an element of the wrong type");
            }
            elements.add(type.cast(element));
        }
        return elements;
    }

    /** Gives back what was made of this object, unless one of its keys went unused. */
    <T> T finish(T result) {
        if (!values.isEmpty()) {
            throw damage(Collections.min(values.keySet()), "does not belong");
        }
        return result;
    }

    Damage damage(String key, String fault) {
        return new Damage("%s %s in the object that starts on line %s".formatted(Wording.quote(key), fault, line));
    }

    private <T> T take(String key, Class<T> type, String wanted) {
        Object value = values.remove(key);
        if (!type.isInstance(value)) {
            throw damage(key, value == null ? "is missing" : "must be " + wanted);
        }
        return type.cast(value);
    }
}
