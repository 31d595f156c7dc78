package dev.logit.application.encoding;

import static java.util.Objects.requireNonNull;

import dev.logit.application.engine.Input;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.domain.algebra.Vectors;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.model.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table that is ready to be fitted.
 *
 * @param droppedRows the rows that {@code --missing drop} removed
 * @param notices the decisions that were taken for the user
 */
public record EncodedTable(
        Schema schema,
        Dataset<Block> blocks,
        Outcome outcome,
        LabelTotals totals,
        long droppedRows,
        List<String> notices) {
    /**
     * Applies the column rules to a table that has been read.
     *
     * @param positive the label that the user named, or null
     */
    public static EncodedTable of(Input.Stock stock, @Nullable String positive) {
        Profile profile = stock.profile();
        IntakePlan plan = profile.plan();
        String target = requireNonNull(plan.nameOf(IntakePlan.Role.TARGET));
        if (profile.rows() == 0) {
            throw LogitException.data(
                    profile.skippedRows() == 0
                            ? plan.name() + " has no rows."
                            : "No row of " + plan.name() + " has a label in column " + target + ".");
        }
        Encoding encoding = new Encoding(profile, stock.blocks());
        String trials = plan.nameOf(IntakePlan.Role.TRIALS);
        ColumnRules targetRules = encoding.rulesOf(IntakePlan.Role.TARGET);
        if (trials != null) {
            targetRules.requireNumbers("--trials");
        }
        LabelRule rule = trials == null ? LabelRule.of(target, targetRules.labels(), positive) : null;
        Dataset<Block> blocks = stock.encode(encoding.encoder(rule));
        LabelTotals totals = LabelTotals.of(blocks);
        if (rule != null && rule.shouldFlip(totals.positive(), totals.negative())) {
            rule = rule.flipped();
            blocks = blocks.map(new Flipping());
            totals = LabelTotals.of(blocks);
        }
        Outcome outcome = rule == null ? new Outcome(target, "1", "0", trials) : rule.outcome(target);
        List<String> notices = new ArrayList<>(stock.notices());
        if (rule != null && rule.byRarity()) {
            notices.add("%s counts as positive, as the rarer label. --positive chooses the other."
                    .formatted(Wording.quote(outcome.positive())));
        }
        notices.addAll(encoding.notices());
        long dropped = profile.rows() - totals.stored();
        return new EncodedTable(encoding.schema(), blocks, outcome, totals, dropped, notices).withUsableWeights();
    }

    private EncodedTable withUsableWeights() {
        if (!Double.isFinite(totals.weight())) {
            throw LogitException.data("The weights are too large to add up. Scale them down.");
        }
        if (!totals.hasBothLabels()) {
            throw LogitException.data("The target %s needs both labels, but %s."
                    .formatted(
                            outcome.target(),
                            droppedRows > 0
                                    ? "--missing drop removed " + Wording.count(droppedRows, "row")
                                            + " and left one or none"
                                    : "one of them has no weight"));
        }
        if (totals.rows() < totals.stored()) {
            notices.add(Wording.count(totals.stored() - totals.rows(), "row") + " of weight 0 took no part.");
        }
        double factor = totals.rows() / totals.weight();
        if (factor <= 1) {
            return this;
        }
        notices.add("The weights averaged under 1, so they were rescaled to average 1.");
        Dataset<Block> rescaled = blocks.map(new Reweighting(factor, factor));
        return new EncodedTable(schema, rescaled, outcome, LabelTotals.of(rescaled), droppedRows, notices);
    }

    private record Flipping() implements Dataset.Transform<Block, Block> {
        @Override
        public Block apply(Block block) {
            return block.withResponse(Vectors.plus(Vectors.ones(block.rows()), -1, block.labels()), block.weights());
        }
    }
}
