package dev.logit.application.intake;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What has been learned of a table from the batches that were taken in. */
public final class Profile implements Serializable {
    private final IntakePlan plan;
    private final List<ColumnProfile> columns = new ArrayList<>();
    private final BitSet sparseIndexes = new BitSet();
    private long rows;
    private long skippedRows;
    private long entries;

    public Profile(IntakePlan plan) {
        this.plan = plan;
        for (IntakePlan.Read read : plan.reads()) {
            columns.add(new ColumnProfile(read, plan.words()));
        }
    }

    public IntakePlan plan() {
        return plan;
    }

    /** In the order of the plan's reads. */
    public List<ColumnProfile> columns() {
        return columns;
    }

    public ColumnProfile column(IntakePlan.Role role) {
        return columns.get(plan.indexOf(role));
    }

    /** The indexes that have an entry. */
    public BitSet sparseIndexes() {
        return sparseIndexes;
    }

    /** The rows with a label. */
    public long rows() {
        return rows;
    }

    /** The cells and sparse entries of those rows. */
    public long cells() {
        return rows * columns.size() + entries;
    }

    public long skippedRows() {
        return skippedRows;
    }

    /** Adds what was learned of other rows under the same plan. */
    public void merge(Profile other) {
        for (int column = 0; column < columns.size(); column++) {
            columns.get(column).merge(other.columns.get(column));
        }
        add(other.rows, other.skippedRows, other.entries, other.sparseIndexes);
    }

    synchronized void add(long labelled, long skipped, long sparseEntries, BitSet indexes) {
        entries += sparseEntries;
        rows += labelled;
        skippedRows += skipped;
        sparseIndexes.or(indexes);
    }
}
