package dev.logit.application.report;

import dev.logit.domain.error.Wording;
import dev.logit.domain.model.Summary;
import java.util.List;
import java.util.Optional;

/**
 * The warnings that a model keeps only as sentences. Training words them here, and reports recognise them here, in
 * models of earlier releases too.
 */
public final class Warnings {
    private static final String LEAK = "Likely leak: ";
    private static final String THRESHOLD = "the threshold";

    private Warnings() {}

    /** The notice about columns that each predict the label alone. */
    public static String leak(List<String> columns) {
        return LEAK
                + "%s alone %s the label perfectly. Leave out with --ignore what is not known beforehand."
                        .formatted(Wording.list(columns), columns.size() == 1 ? "predicts" : "each predict");
    }

    /** What a notice says of a leak, if it is about one. */
    public static Optional<String> leakIn(String notice) {
        return notice.startsWith(LEAK) ? Optional.of(notice.substring(LEAK.length())) : Optional.empty();
    }

    /** The end of a method of validation whose rows may also have made choices. */
    public static String alsoChose(boolean lambda, boolean threshold) {
        if (!lambda && !threshold) {
            return "";
        }
        return ", which also chose "
                + (lambda && threshold ? "lambda and " + THRESHOLD : lambda ? "lambda" : THRESHOLD);
    }

    public static boolean choseThreshold(Summary.Validation validation) {
        String method = validation.method();
        return method.endsWith(alsoChose(false, true)) || method.endsWith(alsoChose(true, true));
    }
}
