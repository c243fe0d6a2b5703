package org.clew.api.world;

import org.clew.api.BadInputException;
import org.clew.api.Kind;
import org.clew.api.maze.Maze;

/** The rules by which an agent senses and moves in a maze. It is shared between threads, so it keeps no state. */
@Kind("world")
public interface World {

    /**
     * What an agent senses and can do here.
     *
     * @param memory whether the agent has a memory of its own, in which case a world may withhold its aids to memory
     */
    Signals signals(boolean memory);

    /** The step limit of training, and of tests that name none. */
    int maxSteps();

    /** The id of the {@link Baseline} that results are compared with. */
    String baseline();

    /**
     * Refuses a maze that cannot be used here.
     *
     * @throws BadInputException saying why
     */
    default void check(Maze maze) {}

    /** Divide the numbers of an {@link Outcome#behaviour} by this to get places in the maze's own units. */
    default float behaviourScale(Maze maze) {
        return 1;
    }

    /** A simulator for one thread, for an agent that was made for this world's {@link #signals}. */
    <G> Simulator<G> simulator(Agent<G> agent, Rules rules);
}
