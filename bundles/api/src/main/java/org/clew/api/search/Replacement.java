package org.clew.api.search;

import org.clew.api.Kind;
import org.clew.api.genome.Genome;

/** Chooses who lives on. */
@Kind("replacement")
public interface Replacement<G extends Genome> {

    /** As many survivors as there are parents. */
    Population<G> replace(Population<G> parents, Population<G> offspring, Context<G> context);
}
