package org.clew.api.search;

import org.clew.api.genome.Genome;
import org.clew.api.maze.Maze;
import org.clew.api.world.Trace;

/** What a {@link Preparation} may do. Its simulations are reported apart from the runs' budgets. */
public interface Stage<G extends Genome> extends Workspace<G> {

    /** Runs an algorithm under the experiment's world, architecture and objective, and gives its champion. */
    G evolve(Algorithm<G> algorithm, Training training, long simulations);

    /** Records an attempt. */
    Trace trace(G genome, Maze maze);
}
