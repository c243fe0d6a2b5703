package org.clew.api.search;

import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Model;

/** What plugins may use of a run, or of the stage before the runs. */
public interface Workspace<G extends Genome> {

    Model<G> model();

    /** The only source of randomness that keeps results repeatable. */
    Rng random();

    /** The result of work that all repetitions share. It is done once and then kept with the results. */
    <T extends Record> T prepared(Preparation<G, T> preparation);
}
