package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.clew.api.Measured;
import org.clew.api.Rng;
import org.clew.api.genome.Genome;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Direction;
import org.clew.api.search.Individual;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Algorithm} passes. They are quickest with a small population. */
public abstract class AlgorithmContract<G extends Genome> extends GenomeContract<Algorithm<G>, G> {
    private static final int BATCHES = 12;

    /** For a plugin's test. */
    protected AlgorithmContract() {}

    @Override
    protected final Object use(Algorithm<G> algorithm, Rng random) {
        return progress(new TestRun<>(algorithm, context(random), this::arbitraryScore), 3);
    }

    @Test
    final void resumesAfterAnyBatch() {
        for (boolean changing : new boolean[] {false, true}) {
            TestRun<G> unbroken = run(changing, Direction.MINIMISE, this::arbitraryScore);
            TestRun<G> resumed = run(changing, Direction.MINIMISE, this::arbitraryScore);
            for (int batch = 0; batch < BATCHES; batch++) {
                resumed.resume(create());
                assertEquals(
                        progress(unbroken, 1),
                        progress(resumed, 1),
                        "A search that resumed at batch " + batch + " went another way: save all that changes");
            }
        }
    }

    @Test
    final void startsWithoutDrawing() {
        Rng random = Rng.of(1);
        create().start(context(random));
        assertArrayEquals(Rng.of(1).state(), random.state(), "start drew random numbers: leave that to the first ask");
    }

    @Test
    final void carriesOnWithAnyFitness() {
        for (Direction direction : Direction.values()) {
            for (double[] scores : Fitness.awkward()) {
                TestRun<G> run = run(false, direction, genome -> scores[(int) arbitraryScore(genome) % scores.length]);
                run.steps(BATCHES);
                run.waiting().genomes().forEach(this::assertFitsTheModel);
            }
        }
    }

    @Test
    final void alwaysMeasuresTheSameFigures() {
        TestRun<G> run = run(false, Direction.MINIMISE, this::arbitraryScore);
        if (run.search() instanceof Measured measured) {
            List<String> names = List.copyOf(run.steps(1).measures().keySet());
            run.steps(BATCHES);
            assertEquals(names, List.copyOf(measured.measures().keySet()), "The names of the measures");
        }
    }

    private TestRun<G> run(boolean changing, Direction direction, ToDoubleFunction<G> score) {
        return new TestRun<>(
                create(), context(Rng.of(1)).withChangingMazes(changing).with(direction), score);
    }

    private Object progress(TestRun<G> run, int batches) {
        run.steps(batches);
        List<G> population =
                run.search().population().stream().map(Individual::genome).toList();
        return List.of(genes(population), genes(run.waiting().genomes()), run.measures());
    }

    /** Rugged, with ties, and the same for equal genomes. */
    private double arbitraryScore(G genome) {
        return Rng.of(genes(List.of(genome)).hashCode()).nextInt(50);
    }
}
