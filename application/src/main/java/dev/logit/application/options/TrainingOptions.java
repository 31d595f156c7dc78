package dev.logit.application.options;

import dev.logit.domain.cell.LevelKeys;
import dev.logit.domain.cell.Words;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The options of {@code logit train}, under the same names and with the same defaults. Each setter returns this. */
public final class TrainingOptions {
    private static final int DEFAULT_FOLDS = 5;

    private final Map<String, String> given = new TreeMap<>();
    private final Map<String, String> references = new TreeMap<>();
    private List<String> features = List.of();
    private List<String> ignore = List.of();
    private List<String> categorical = List.of();
    private List<String> keepCase = List.of();
    private List<String> gapWords = List.of();
    private ColumnChoices.Missing missing = ColumnChoices.Missing.FLAG;
    private FitChoices.PenaltyKind penalty = FitChoices.PenaltyKind.AUTO;
    private FitChoices.Errors errors = FitChoices.Errors.MODEL;
    private Settings optimizerSettings = Settings.NONE;
    private ThresholdRule threshold = ThresholdRule.HALF;
    private @Nullable String cluster;
    private @Nullable Double lambda;
    private @Nullable Boolean standardize;
    private @Nullable Integer maxIterations;
    private double l1Ratio = 0.5;
    private double holdout;
    private int folds;
    private long seed = 1;

    /** The column to predict. A sparse table needs none. */
    public TrainingOptions target(String column) {
        return note("target", column);
    }

    /** The label that counts as 1. */
    public TrainingOptions positive(String label) {
        return note("positive", label);
    }

    public TrainingOptions features(String... columns) {
        features = List.of(columns);
        return note("features", String.join(",", columns));
    }

    public TrainingOptions ignore(String... columns) {
        ignore = List.of(columns);
        return note("ignore", String.join(",", columns));
    }

    public TrainingOptions categorical(String... columns) {
        categorical = List.of(columns);
        return note("categorical", String.join(",", columns));
    }

    /** The level that a column's other levels are compared with. */
    public TrainingOptions reference(String column, String level) {
        references.put(column, level);
        return note("reference " + column, level);
    }

    public TrainingOptions keepCase(String... columns) {
        keepCase = List.of(columns);
        return note("keep-case", String.join(",", columns));
    }

    /** More words or numbers that mean a missing value, in every column. */
    public TrainingOptions na(String... words) {
        gapWords = List.of(words);
        return note("na", String.join(",", words));
    }

    public TrainingOptions missing(ColumnChoices.Missing rule) {
        missing = rule;
        return note("missing", rule.name().toLowerCase(Locale.ROOT));
    }

    public TrainingOptions weight(String column) {
        return note("weight", column);
    }

    public TrainingOptions trials(String column) {
        return note("trials", column);
    }

    public TrainingOptions offset(String column) {
        return note("offset", column);
    }

    /** Gives both labels the same total weight. */
    public TrainingOptions balanceClasses() {
        return note("class-weight", "balanced");
    }

    public TrainingOptions penalty(FitChoices.PenaltyKind kind) {
        penalty = kind;
        return note("penalty", kind.key());
    }

    public TrainingOptions lambda(double strength) {
        require(
                strength > 0 && Double.isFinite(strength),
                "--lambda takes cv or a positive number. For 0, use --penalty none.");
        lambda = strength;
        return note("lambda", LevelKeys.spell(strength));
    }

    /** What a named penalty does unless it is given a strength. */
    public TrainingOptions lambdaByCrossValidation() {
        lambda = null;
        return note("lambda", "cv");
    }

    public TrainingOptions l1Ratio(double ratio) {
        require(ratio >= 0 && ratio <= 1, "--l1-ratio takes a number from 0 to 1.");
        l1Ratio = ratio;
        return note("l1-ratio", LevelKeys.spell(ratio));
    }

    public TrainingOptions standardize(boolean scale) {
        standardize = scale;
        return note("standardize", scale);
    }

    public TrainingOptions firth() {
        return note("firth", true);
    }

    public TrainingOptions robustErrors() {
        errors = FitChoices.Errors.ROBUST;
        cluster = null;
        return note("errors", "robust");
    }

    public TrainingOptions clusteredErrors(String column) {
        errors = FitChoices.Errors.CLUSTER;
        cluster = column;
        return note("errors", "cluster:" + column);
    }

    public TrainingOptions optimizer(String name) {
        return note("optimizer", name);
    }

    /** A setting that the optimizer declares. */
    public TrainingOptions option(String key, String value) {
        optimizerSettings = optimizerSettings.with(key, value);
        return note("option " + key, value);
    }

    /** Accepts a fit that has not converged by then. */
    public TrainingOptions maxIterations(int count) {
        require(count >= 1, "--max-iterations takes a positive number.");
        maxIterations = count;
        return note("max-iterations", count);
    }

    public TrainingOptions holdout(double share) {
        require(share > 0 && share < 1, "--holdout takes a share between 0 and 1, such as 0.2.");
        holdout = share;
        return note("holdout", LevelKeys.spell(share));
    }

    public TrainingOptions crossValidate(int count) {
        require(count >= 2 && count <= 1000, "--cv takes a number of folds from 2 to 1000.");
        folds = count;
        return note("cv", count);
    }

    /** Rows with the same value in this column stay on one side of every split. */
    public TrainingOptions group(String column) {
        return note("group", column);
    }

    public TrainingOptions seed(long value) {
        seed = value;
        return note("seed", value);
    }

    /** A probability, {@code f1}, {@code youden} or {@code cost:FP,FN}. */
    public TrainingOptions threshold(String rule) {
        threshold = ThresholdRule.parse(rule);
        return note("threshold", rule);
    }

    /** The options as they stand, or a usage error if they contradict each other. */
    public Recipe recipe() {
        FitChoices fit = fitChoices();
        boolean needsFolds = fit.choosesLambda() || (threshold instanceof ThresholdRule.Tuned && holdout == 0);
        int foldCount = folds == 0 && needsFolds ? DEFAULT_FOLDS : folds;
        return new Recipe(columnChoices(), fit, holdout, foldCount, threshold, Map.copyOf(given));
    }

    private ColumnChoices columnChoices() {
        return new ColumnChoices(
                given.get("target"),
                given.get("positive"),
                features,
                ignore,
                categorical,
                Map.copyOf(references),
                keepCase,
                new Words(Set.copyOf(gapWords)),
                missing,
                given.get("weight"),
                given.get("trials"),
                given.get("offset"),
                cluster,
                given.get("group"));
    }

    private FitChoices fitChoices() {
        double l1Share = switch (penalty) {
            case L1 -> 1;
            case ELASTIC_NET -> l1Ratio;
            default -> 0;
        };
        return new FitChoices(
                penalty,
                lambda,
                l1Share,
                standardize,
                given.containsKey("class-weight"),
                given.containsKey("firth"),
                errors,
                given.getOrDefault("optimizer", FitChoices.AUTO),
                optimizerSettings,
                maxIterations,
                seed);
    }

    private TrainingOptions note(String name, Object value) {
        given.put(name, value.toString());
        return this;
    }

    private static void require(boolean valid, String message) {
        if (!valid) {
            throw LogitException.usage(message);
        }
    }
}
