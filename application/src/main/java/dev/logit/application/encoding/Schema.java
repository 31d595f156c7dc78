package dev.logit.application.encoding;

import dev.logit.application.intake.IntakePlan;
import dev.logit.domain.model.LeftOut;
import java.util.List;
import java.util.Map;

/**
 * What the arrays of the encoded blocks hold.
 *
 * @param variables in the order of the table
 * @param sparseIndexes the source's index for each one in the blocks
 * @param roleLanes where the columns with a role are: among the codes for a cluster or group, else among the numbers
 * @param roleLevels how many codes the cluster and group columns have, their gap included
 * @param leftOut by position in the table
 */
public record Schema(
        List<Variable> variables,
        int[] sparseIndexes,
        Map<IntakePlan.Role, Integer> roleLanes,
        Map<IntakePlan.Role, Integer> roleLevels,
        Map<Integer, LeftOut> leftOut) {
    /** The lane of a role that no column has. */
    public static final int NO_LANE = -1;

    public int laneOf(IntakePlan.Role role) {
        return roleLanes.getOrDefault(role, NO_LANE);
    }

    public int levelsOf(IntakePlan.Role role) {
        return roleLevels.getOrDefault(role, 0);
    }
}
