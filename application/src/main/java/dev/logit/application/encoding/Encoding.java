package dev.logit.application.encoding;

import dev.logit.application.intake.ColumnProfile;
import dev.logit.application.intake.IdNames;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.MarkEvidence;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.intake.Shapes;
import dev.logit.application.intake.Sighting;
import dev.logit.application.intake.Sort;
import dev.logit.domain.cell.DecimalMark;
import dev.logit.domain.cell.Words;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.IndexRanks;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.model.LeftOut;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes every decision about a table's columns that needs no weights, and makes the encoder that carries them out. */
final class Encoding {
    private final Profile profile;
    private final IntakePlan plan;
    private final Dataset<RawBlock> blocks;
    private final List<Integer> numericColumns = new ArrayList<>();
    private final List<Lane.OfLevels> codeLanes = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final Map<IntakePlan.Role, Integer> roleLanes = new EnumMap<>(IntakePlan.Role.class);
    private final Map<IntakePlan.Role, Integer> roleLevels = new EnumMap<>(IntakePlan.Role.class);
    private final Map<Integer, LeftOut> leftOut;
    private final List<String> notices = new ArrayList<>();

    Encoding(Profile profile, Dataset<RawBlock> blocks) {
        this.profile = profile;
        this.plan = profile.plan();
        this.blocks = blocks;
        this.leftOut = new TreeMap<>(plan.unread());
    }

    ColumnRules rulesOf(IntakePlan.Role role) {
        return new ColumnRules(profile, plan.indexOf(role), blocks);
    }

    /**
     * Decides on all columns.
     *
     * @param labels null if the target counts successes
     */
    Encoder encoder(@Nullable LabelRule labels) {
        for (int index = 0; index < plan.reads().size(); index++) {
            if (plan.reads().get(index).feature()) {
                addFeature(index);
            }
        }
        addNumberRole(IntakePlan.Role.WEIGHT, "--weight");
        addNumberRole(IntakePlan.Role.TRIALS, "--trials");
        addNumberRole(IntakePlan.Role.OFFSET, "--offset");
        addLevelRole(IntakePlan.Role.CLUSTER);
        addLevelRole(IntakePlan.Role.GROUP);
        MarkEvidence table = new MarkEvidence();
        numericColumns.forEach(index -> table.merge(profile.columns().get(index).marks()));
        List<Lane.OfNumbers> numberLanes = new ArrayList<>();
        List<String> withCommas = new ArrayList<>();
        for (int index : numericColumns) {
            Lane.OfNumbers lane = numberLane(index, table);
            numberLanes.add(lane);
            if (lane.mark() == DecimalMark.COMMA) {
                withCommas.add(plan.reads().get(index).name());
            }
        }
        if (!withCommas.isEmpty()) {
            notices.add("Read with a decimal comma: " + Wording.list(withCommas) + ".");
        }
        int target = plan.indexOf(IntakePlan.Role.TARGET);
        Lane label = labels == null ? numberLane(target, table) : new Lane.OfLevels(target, labels.labels());
        int positive = labels == null ? 0 : labels.positive();
        return new Encoder(
                plan, numberLanes, codeLanes, label, positive, roleLanes, new IndexRanks(profile.sparseIndexes()));
    }

    Schema schema() {
        return new Schema(variables, profile.sparseIndexes().stream().toArray(), roleLanes, roleLevels, leftOut);
    }

    List<String> notices() {
        return notices;
    }

    private Lane.OfNumbers numberLane(int index, MarkEvidence table) {
        ColumnProfile column = profile.columns().get(index);
        return new Lane.OfNumbers(index, column.marks().decide(column.read().name(), plan.decimalHint(), table));
    }

    private void addFeature(int index) {
        ColumnProfile column = profile.columns().get(index);
        IntakePlan.Read read = column.read();
        ColumnRules.Verdict verdict = new ColumnRules(profile, index, blocks).decide();
        noteUnit(column);
        if (verdict instanceof ColumnRules.Category category) {
            Levels levels = category.levels();
            variables.add(
                    new Variable(read.name(), read.position(), codeLanes.size(), levels, reference(read, levels)));
            codeLanes.add(new Lane.OfLevels(index, levels));
            noteCategory(column, levels);
        } else if (read.reference() != null) {
            throw LogitException.data("--reference needs a category, which column %s is not. Add --categorical %s."
                    .formatted(read.name(), Wording.quote(read.name())));
        } else if (verdict instanceof ColumnRules.Unused unused) {
            leftOut.put(read.position(), new LeftOut(read.name(), unused.reason()));
        } else if (column.cells(Sort.BLANK) + column.cells(Sort.GAP_MARKER) == profile.rows()) {
            // Left out here, or --missing drop would drop every row for its sake.
            leftOut.put(read.position(), new LeftOut(read.name(), LeftOut.Reason.CONSTANT));
        } else {
            variables.add(new Variable(read.name(), read.position(), numericColumns.size(), null, null));
            numericColumns.add(index);
        }
    }

    private void noteUnit(ColumnProfile column) {
        Shapes shapes = column.vocabulary().shapes();
        String unit = shapes.unit();
        if (unit != null && !shapes.hasFewWords() && !column.read().categorical()) {
            notices.add("%s is read as text, since its numbers carry the unit %s. Remove that to use them as numbers."
                    .formatted(column.read().name(), Wording.quote(unit)));
        }
    }

    private void noteCategory(ColumnProfile column, Levels levels) {
        IntakePlan.Read read = column.read();
        Sighting word = column.firstWord();
        if (!read.categorical() && column.cells(Sort.NUMBER) > 0) {
            String reason = word != null
                    ? "it has words such as " + Wording.quote(word.text()) + " among its numbers"
                    : IdNames.isIdName(read.name())
                            ? "its name is that of an id"
                            : "its numbers are codes with leading zeros";
            notices.add(read.name() + " is read as a category, since " + reason + ".");
        }
        if (levels.keepsCase() && !read.keepsCase()) {
            notices.add(read.name() + " keeps upper and lower case apart, since a level is one letter in both.");
        }
    }

    private static @Nullable Integer reference(IntakePlan.Read read, Levels levels) {
        String level = read.reference();
        if (level == null) {
            return null;
        }
        int code = Words.trim(level).isEmpty() ? levels.gapCode() : levels.find(level);
        if (code < 0) {
            throw LogitException.data("Column %s has no level %s for --reference. %s"
                    .formatted(read.name(), Wording.quote(level), Wording.nearest(level, levels.names())));
        }
        return code;
    }

    private void addNumberRole(IntakePlan.Role role, String option) {
        if (plan.has(role)) {
            rulesOf(role).requireNumbers(option);
            roleLanes.put(role, numericColumns.size());
            numericColumns.add(plan.indexOf(role));
        }
    }

    private void addLevelRole(IntakePlan.Role role) {
        if (plan.has(role)) {
            Levels levels = rulesOf(role).levels();
            long blanks = profile.column(role).cells(Sort.BLANK);
            if (blanks > 0) {
                notices.add("The %s without a value in %s count as one %s."
                        .formatted(
                                Wording.count(blanks, "row"),
                                plan.nameOf(role),
                                role.name().toLowerCase(Locale.ROOT)));
            }
            roleLanes.put(role, codeLanes.size());
            roleLevels.put(role, levels.size() + 1);
            codeLanes.add(new Lane.OfLevels(plan.indexOf(role), levels));
        }
    }
}
