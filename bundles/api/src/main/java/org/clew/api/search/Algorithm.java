package org.clew.api.search;

import org.clew.api.Kind;
import org.clew.api.genome.Genome;
import org.clew.api.world.Outcome;

/** A way to search for good genomes. Budget, threads, progress and checkpoints are the runner's business. */
@Kind("algorithm")
public interface Algorithm<G extends Genome> {
    int MAX_POPULATION = 100_000;

    /**
     * Begins a search. When a run resumes, this is followed at once by {@link Search#restore}, so leave random draws and
     * slow work to the first {@link Search#ask}.
     */
    Search<G> start(Context<G> context);

    /** Whether it reads {@link Outcome#behaviour}. */
    default boolean needsBehaviour() {
        return false;
    }
}
