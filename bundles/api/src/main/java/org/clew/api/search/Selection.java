package org.clew.api.search;

import org.clew.api.Kind;
import org.clew.api.genome.Genome;

/** Chooses parents. */
@Kind("selection")
public interface Selection<G extends Genome> {

    /** The indices of so many members, which may repeat. */
    int[] select(Population<G> population, int count, Context<G> context);
}
