package org.clew.api.world;

import java.util.List;
import org.clew.api.maze.Maze;

/** Runs attempts. An attempt's outcome depends on its genome and its maze alone, never on the rest of its batch. */
public interface Simulator<G> {

    /** Lets every genome attempt every maze, and gives one evaluation for each genome. */
    List<Evaluation> simulate(List<G> genomes, List<Maze> mazes);

    /** Records one attempt, step by step. */
    Trace trace(G genome, Maze maze);
}
