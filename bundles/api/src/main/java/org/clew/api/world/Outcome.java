package org.clew.api.world;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one attempt at one maze ended. Distances are in the maze's own units (cells, in a maze of cells), and infinite if
 * no way leads to the goal.
 *
 * @param closest the least distance to the goal that was reached
 * @param remaining the distance to the goal at the end
 * @param travelled the length of the path taken
 * @param score the world's own measure of the attempt; lower is better
 * @param behaviour numbers that describe what the agent did, as x and y of places in turn; empty unless the
 *     {@link Rules} ask for them. Not to be changed.
 */
public record Outcome(
        boolean solved, int steps, float closest, float remaining, float travelled, double score, float[] behaviour) {

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && figures().equals(that.figures())
                && Arrays.equals(behaviour, that.behaviour);
    }

    @Override
    public int hashCode() {
        return figures().hashCode();
    }

    @Override
    public String toString() {
        return "Outcome" + figures() + Arrays.toString(behaviour);
    }

    private List<Object> figures() {
        return List.of(solved, steps, closest, remaining, travelled, score);
    }
}
