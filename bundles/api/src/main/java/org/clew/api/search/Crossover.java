package org.clew.api.search;

import org.clew.api.Kind;
import org.clew.api.genome.Genome;

/** Mixes two genomes. */
@Kind("crossover")
public interface Crossover<G extends Genome> {

    /** Makes two children. The first parent is at least as fit as the second. */
    Children<G> cross(G first, G second, Context<G> context);

    /** Two children, each taking after the parent in the same place. */
    record Children<G extends Genome>(G first, G second) {}
}
