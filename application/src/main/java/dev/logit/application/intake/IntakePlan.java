package dev.logit.application.intake;

import static java.util.Objects.requireNonNull;

import dev.logit.application.options.ColumnChoices;
import dev.logit.application.source.Column;
import dev.logit.application.source.DecimalHint;
import dev.logit.domain.cell.Words;
import dev.logit.domain.model.LeftOut;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which columns are read, and what for. Roles are positions among the reads.
 *
 * @param name the table's
 * @param unread the columns that the source's own description rules out, by position in the table
 */
public record IntakePlan(
        String name,
        List<Read> reads,
        Map<Role, Integer> roles,
        Map<Integer, LeftOut> unread,
        Words words,
        ColumnChoices.Missing missing,
        boolean sparse,
        DecimalHint decimalHint)
        implements Serializable {
    /** What a column can be for, beside being a feature. */
    public enum Role {
        TARGET,
        WEIGHT,
        TRIALS,
        OFFSET,
        CLUSTER,
        GROUP
    }

    /**
     * One column that is read.
     *
     * @param position in the table
     * @param named whether the user asked for it by name, so that it is kept even if it looks like an id or a date
     * @param keepsSpellings whether its numbers may be levels even where no word stands near them
     */
    public record Read(
            Column column,
            int position,
            boolean feature,
            boolean named,
            boolean categorical,
            boolean keepsCase,
            @Nullable String reference,
            boolean keepsSpellings)
            implements Serializable {
        public String name() {
            return column.name();
        }
    }

    public int[] wanted() {
        return reads.stream().mapToInt(Read::position).toArray();
    }

    public boolean has(Role role) {
        return roles.containsKey(role);
    }

    public int indexOf(Role role) {
        return requireNonNull(roles.get(role));
    }

    /** The name of the column in a role, if there is one. */
    public @Nullable String nameOf(Role role) {
        return has(role) ? reads.get(indexOf(role)).name() : null;
    }

    /** Whether single rows can be refused after reading. */
    boolean needsPositions() {
        return has(Role.WEIGHT) || has(Role.TRIALS) || has(Role.OFFSET) || missing == ColumnChoices.Missing.ERROR;
    }
}
