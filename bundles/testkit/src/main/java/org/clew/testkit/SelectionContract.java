package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Direction;
import org.clew.api.search.Population;
import org.clew.api.search.Selection;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Selection} passes. */
public abstract class SelectionContract<G extends Genome> extends GenomeContract<Selection<G>, G> {
    /** For a plugin's test. */
    protected SelectionContract() {}

    @Override
    protected final Object use(Selection<G> selection, Rng random) {
        TestContext<G> context = context(random);
        return selection.select(context.population(Direction.MINIMISE, Fitness.random(10, random)), 10, context);
    }

    @Test
    final void choosesAsManyAsAskedForOnAnyFitness() {
        TestContext<G> context = context(Rng.of(1));
        for (Direction direction : Direction.values()) {
            for (double[] fitness : Fitness.awkward()) {
                for (int count : new int[] {1, fitness.length, 25}) {
                    Population<G> population = context.population(direction, fitness.clone());
                    int[] chosen = create().select(population, count, context);
                    String setting = " (" + direction + " " + Arrays.toString(fitness) + ")";
                    assertEquals(count, chosen.length, "The number chosen" + setting);
                    assertTrue(
                            Arrays.stream(chosen).allMatch(member -> member >= 0 && member < fitness.length),
                            Arrays.toString(chosen) + " are not all members" + setting);
                    assertArrayEquals(fitness, population.fitness(), "The fitness was changed: work on a copy");
                }
            }
        }
    }

    @Test
    final void doesNotFavourTheWorst() {
        TestContext<G> context = context(Rng.of(1));
        for (Direction direction : Direction.values()) {
            Population<G> population = context.population(direction, 4, 1, 9, 2, 7, 5);
            int[] times = new int[population.size()];
            Selection<G> selection = create();
            for (int round = 0; round < 500; round++) {
                Arrays.stream(selection.select(population, 6, context)).forEach(member -> times[member]++);
            }
            int[] ranking = population.ranking();
            // The margin lets a selection that ignores fitness pass.
            assertTrue(
                    times[ranking[0]] > 0.8 * times[ranking[5]],
                    "The worst is chosen more often than the best: mind that the direction is " + direction);
        }
    }
}
