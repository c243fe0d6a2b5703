package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Context;
import org.clew.api.search.Mutation;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Mutation} passes. */
public abstract class MutationContract<G extends Genome> extends GenomeContract<Mutation<G>, G> {
    /** For a plugin's test. */
    protected MutationContract() {}

    @Override
    protected final Object use(Mutation<G> mutation, Rng random) {
        return genes(List.of(mutation.mutate(model().random(random), context(random))));
    }

    @Test
    final void makesChangedCopiesThatFitTheModel() {
        Mutation<G> mutation = create();
        Context<G> context = context(Rng.of(1));
        G parent = model().random(context.random());
        boolean changed = false;
        for (int generation = 0; generation < 100; generation++) {
            Object before = genes(List.of(parent));
            G child = mutation.mutate(parent, context);
            assertEquals(before, genes(List.of(parent)), "The parent was changed: edit a copy");
            assertFitsTheModel(child);
            changed |= !child.equals(parent);
            parent = child;
        }
        assertTrue(changed, "100 mutations changed nothing");
    }
}
