package dev.logit.application.design;

import static java.util.Objects.requireNonNull;

import dev.logit.application.encoding.Levels;
import dev.logit.application.encoding.Variable;
import dev.logit.domain.model.Term;
import org.jspecify.annotations.Nullable;

/**
 * One column of the design matrix.
 *
 * @param variable null for the intercept and for sparse terms
 * @param code a level's code, or a sparse term's index in the source
 * @param binary whether its values are 0 and 1, so that the penalty sees it unscaled
 * @param oneSided whether the counts alone show that it needs to be held
 */
public record DesignTerm(
        Kind kind,
        @Nullable Variable variable,
        int code,
        int slot,
        double mean,
        double spread,
        boolean binary,
        boolean oneSided) {
    static final DesignTerm INTERCEPT = new DesignTerm(Kind.INTERCEPT, null, 0, 0, 0, 1, false, false);

    /** What the term stands for. */
    public enum Kind {
        INTERCEPT,
        VALUE,
        /** The flag of a numeric column's gaps. */
        GAP,
        /** A category's level, or its gap. */
        LEVEL,
        SPARSE
    }

    public String name() {
        return switch (kind) {
            case INTERCEPT -> Term.INTERCEPT;
            case VALUE, SPARSE -> column();
            case GAP -> Term.gapName(column());
            case LEVEL -> {
                Levels levels = requireNonNull(requireNonNull(variable).levels());
                yield code == levels.gapCode()
                        ? Term.gapName(column())
                        : Term.levelName(column(), levels.names().get(code));
            }
        };
    }

    /** The source column's name; a sparse term is its own column. */
    public String column() {
        return variable == null ? Integer.toString(code) : variable.name();
    }
}
