package org.clew.api.search;

import org.clew.api.Kind;
import org.clew.api.genome.Genome;

/** Makes a changed copy of a genome. */
@Kind("mutation")
public interface Mutation<G extends Genome> {

    G mutate(G parent, Context<G> context);
}
