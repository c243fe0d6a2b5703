package org.clew.api.world;

import java.util.function.Function;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.search.Direction;

/**
 * One attempt at one maze, a step at a time: the plain way to write a {@link World}. {@link #simulator} runs many side by
 * side, keeps the step limit, and works out their outcomes and traces.
 *
 * <p>The score is the least distance reached, plus the share of the step limit that had passed by then. The behaviour is
 * the final position.
 */
public interface Episode {
    /** Fills the inputs, in the order of the world's {@link Signals}. */
    void sense(float[] inputs);

    /** Carries out the agent's answer, which may hold any numbers, NaN included. */
    void act(float[] outputs);

    /** Where the agent is. */
    Point position();

    /** The direction faced, in degrees from +x toward +y. */
    float heading();

    /** The distance to the goal: 0 once the maze is solved, and infinite if no way leads there. */
    float distance();

    /** Whether the attempt ends here unsolved, before the step limit. */
    default boolean hasFailed() {
        return false;
    }

    /** The action that discrete outputs choose: the index of the largest, the first on a tie. NaN never wins. */
    static int choice(float[] outputs) {
        int best = 0;
        for (int i = 1; i < outputs.length; i++) {
            best = Direction.MAXIMISE.prefers(outputs[i], outputs[best]) ? i : best;
        }
        return best;
    }

    /** A simulator that runs one episode in each lane of the agent's {@link Policy}. */
    static <G> Simulator<G> simulator(Agent<G> agent, Rules rules, Function<Maze, Episode> begin) {
        return new EpisodeSimulator<>(agent, rules, begin);
    }
}
