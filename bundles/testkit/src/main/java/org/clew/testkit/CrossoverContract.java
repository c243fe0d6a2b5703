package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Context;
import org.clew.api.search.Crossover;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Crossover} passes. */
public abstract class CrossoverContract<G extends Genome> extends GenomeContract<Crossover<G>, G> {
    /** For a plugin's test. */
    protected CrossoverContract() {}

    @Override
    protected final Object use(Crossover<G> crossover, Rng random) {
        var children = crossover.cross(model().random(random), model().random(random), context(random));
        return genes(List.of(children.first(), children.second()));
    }

    @Test
    final void makesNewChildrenThatFitTheModel() {
        Crossover<G> crossover = create();
        Context<G> context = context(Rng.of(1));
        boolean mixed = false;
        for (int pair = 0; pair < 100; pair++) {
            List<G> parents = List.of(model().random(context.random()), model().random(context.random()));
            Object before = genes(parents);
            var children = crossover.cross(parents.getFirst(), parents.getLast(), context);
            assertEquals(before, genes(parents), "A parent was changed: edit a copy");
            assertFitsTheModel(children.first());
            assertFitsTheModel(children.second());
            mixed |= !parents.containsAll(List.of(children.first(), children.second()));
        }
        assertTrue(mixed, "100 crossings gave only copies of the parents");
    }

    @Test
    final void crossesAGenomeWithItself() {
        Context<G> context = context(Rng.of(1));
        G parent = model().random(context.random());
        var children = create().cross(parent, parent, context);
        assertFitsTheModel(children.first());
        assertFitsTheModel(children.second());
    }
}
