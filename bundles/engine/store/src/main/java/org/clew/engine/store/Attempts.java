package org.clew.engine.store;

import java.util.List;
import org.clew.api.world.Outcome;

/** An agent's outcomes on a test set, maze by maze. See {@link Outcome} for the figures. */
public record Attempts(int format, boolean[] solved, int[] steps, float[] closest, float[] travelled) {

    public static Attempts of(List<Outcome> outcomes) {
        int count = outcomes.size();
        Attempts attempts =
                new Attempts(Format.CURRENT, new boolean[count], new int[count], new float[count], new float[count]);
        for (int maze = 0; maze < count; maze++) {
            Outcome outcome = outcomes.get(maze);
            attempts.solved[maze] = outcome.solved();
            attempts.steps[maze] = outcome.steps();
            attempts.closest[maze] = outcome.closest();
            attempts.travelled[maze] = outcome.travelled();
        }
        return attempts;
    }
}
