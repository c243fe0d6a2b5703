package org.clew.api.search;

import org.clew.api.BadInputException;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;

/** Implemented by a product that needs more of the architecture or the world than a kind of genome. */
public interface Constrained<G extends Genome> {

    /**
     * Called before any run.
     *
     * @throws BadInputException saying what it needs instead
     */
    void check(Model<G> model);
}
