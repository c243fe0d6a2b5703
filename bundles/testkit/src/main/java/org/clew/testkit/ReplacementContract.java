package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Context;
import org.clew.api.search.Direction;
import org.clew.api.search.Population;
import org.clew.api.search.Replacement;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Replacement} passes. */
public abstract class ReplacementContract<G extends Genome> extends GenomeContract<Replacement<G>, G> {
    /** For a plugin's test. */
    protected ReplacementContract() {}

    @Override
    protected final Object use(Replacement<G> replacement, Rng random) {
        TestContext<G> context = context(random);
        Population<G> parents = context.population(Direction.MINIMISE, Fitness.random(10, random));
        Population<G> offspring = context.population(Direction.MINIMISE, Fitness.random(10, random));
        return genes(replacement.replace(parents, offspring, context).genomes());
    }

    @Test
    final void keepsTheSizeOnAnyFitness() {
        TestContext<G> context = context(Rng.of(1));
        for (Direction direction : Direction.values()) {
            for (double[] fitness : Fitness.awkward()) {
                Population<G> parents = context.population(direction, fitness);
                check(parents, context.population(direction, fitness.clone()), context);
                check(
                        parents,
                        context.population(direction, Fitness.random(fitness.length, context.random())),
                        context);
            }
        }
    }

    @Test
    final void keepsTheSizeAmongClones() {
        TestContext<G> context = context(Rng.of(1));
        Population<G> clones = context.population(Direction.MINIMISE, 3).pick(new int[8]);
        check(clones, clones, context);
    }

    private void check(Population<G> parents, Population<G> offspring, Context<G> context) {
        Population<G> pool = parents.plus(offspring);
        String setting = " (" + pool.direction() + " " + Arrays.toString(pool.fitness()) + ")";
        Population<G> survivors = create().replace(parents, offspring, context);
        assertEquals(parents.size(), survivors.size(), "The number of survivors" + setting);
        assertEquals(parents.direction(), survivors.direction(), "The survivors' direction");
        assertArrayEquals(pool.fitness(), parents.plus(offspring).fitness(), "The fitness was changed: work on a copy");
        assertTrue(pool.members().containsAll(survivors.members()), "A survivor is neither parent nor child" + setting);
    }
}
