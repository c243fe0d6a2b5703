package org.clew.api.search;

import java.util.List;
import org.clew.api.Kind;
import org.clew.api.Rng;
import org.clew.api.maze.Maze;
import org.clew.api.world.Evaluation;

/** The mazes that a search learns on. */
@Kind("training")
public interface Training {

    /**
     * The mazes of the first generation.
     *
     * @param shared gives the same numbers in every repetition
     * @param own gives other numbers in each repetition
     */
    List<Maze> first(Rng shared, Rng own);

    /** Whether each generation has other mazes. */
    default boolean changes() {
        return false;
    }

    /** The mazes of the next generation, given how the population did on the current ones. Called if it {@link #changes}. */
    default List<Maze> next(List<Maze> current, List<Evaluation> population, Rng own) {
        return current;
    }
}
