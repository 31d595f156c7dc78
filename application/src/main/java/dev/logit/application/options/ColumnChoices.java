package dev.logit.application.options;

import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's say on which columns do what, by name.
 *
 * @param target null for a sparse table, whose first column it is
 * @param features empty for all columns that have no other role
 */
public record ColumnChoices(
        @Nullable String target,
        @Nullable String positive,
        List<String> features,
        List<String> ignore,
        List<String> categorical,
        Map<String, String> references,
        List<String> keepCase,
        Words words,
        Missing missing,
        @Nullable String weight,
        @Nullable String trials,
        @Nullable String offset,
        @Nullable String cluster,
        @Nullable String group) {
    /** What becomes of a row with a gap. */
    public enum Missing {
        FLAG,
        DROP,
        ERROR
    }

    /** Refuses the options that name a column, which a sparse table does not have. */
    public void refuseForSparse(String table) {
        boolean hasRoles = Stream.of(weight, trials, offset, cluster, group).anyMatch(Objects::nonNull);
        boolean hasRules = !Stream.of(features, ignore, categorical, keepCase, references.keySet())
                .allMatch(Collection::isEmpty);
        if (hasRoles || hasRules) {
            throw LogitException.usage(table + " has only a label and numbered values, so no option can name a column"
                    + " of it. Drop those that do, or give the rows as CSV.");
        }
    }
}
