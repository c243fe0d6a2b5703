package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Initialization;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Initialization} passes. */
public abstract class InitializationContract<G extends Genome> extends GenomeContract<Initialization<G>, G> {
    /** For a plugin's test. */
    protected InitializationContract() {}

    @Override
    protected final Object use(Initialization<G> initialization, Rng random) {
        return genes(initialization.initialize(5, context(random)));
    }

    @Test
    final void givesAsManyGenomesAsAskedFor() {
        for (int count : new int[] {1, 2, 7, 100}) {
            List<G> genomes = create().initialize(count, context(Rng.of(count)));
            assertEquals(count, genomes.size(), "The number of genomes");
            genomes.forEach(this::assertFitsTheModel);
        }
    }
}
