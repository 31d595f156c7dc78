package dev.logit.application.options;

import dev.logit.domain.cell.Words;
import java.util.List;
import java.util.Map;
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
}
