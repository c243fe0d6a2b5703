package org.clew.api.search;

import java.util.List;
import org.clew.api.Kind;
import org.clew.api.genome.Genome;

/** Makes the genomes that a search begins with. */
@Kind("initialization")
public interface Initialization<G extends Genome> {

    /** Gives exactly so many. */
    List<G> initialize(int count, Context<G> context);
}
