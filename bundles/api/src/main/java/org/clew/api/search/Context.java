package org.clew.api.search;

import java.util.List;
import org.clew.api.genome.Genome;

/** What an algorithm and its operators know of their run. */
public interface Context<G extends Genome> extends Workspace<G> {

    /** The number of training mazes in this generation. */
    int mazeCount();

    /** Whether each generation has other mazes, so that outcomes from different generations cannot be compared. */
    boolean mazesChange();

    /** Gives each member its fitness under the objective, which may depend on the rest of the group. It costs no budget. */
    Population<G> score(List<Individual<G>> group);
}
