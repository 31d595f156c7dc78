package dev.logit.domain.model;

import java.io.Serializable;
import java.util.Locale;

/** A column or term that is not in the model. */
public record LeftOut(String name, Reason reason) implements Serializable {
    /** Why it is not. */
    public enum Reason {
        IDENTIFIER("nearly every row has its own value"),
        DATE("dates and times are not used as they are"),
        CONSTANT("it has a single value, or none"),
        COLLINEAR("earlier terms determine it"),
        UNSUPPORTED("binary, array and JSON values cannot be terms");

        private final String explanation;

        Reason(String explanation) {
            this.explanation = explanation;
        }

        /** The name in JSON. */
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        public String explanation() {
            return explanation;
        }
    }
}
