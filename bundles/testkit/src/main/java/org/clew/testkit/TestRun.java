package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.clew.api.Measured;
import org.clew.api.Saved;
import org.clew.api.genome.Genome;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Batch;
import org.clew.api.search.Individual;
import org.clew.api.search.Search;

/** Drives a search as the runner does, with a function in place of the mazes. Between calls, a batch is waiting. */
public final class TestRun<G extends Genome> {
    private final TestContext<G> context;
    private final ToDoubleFunction<G> score;
    private Search<G> search;
    private Batch<G> waiting;
    private long evaluations;

    /** Starts the search and asks for its first batch. */
    public TestRun(Algorithm<G> algorithm, TestContext<G> context, ToDoubleFunction<G> score) {
        this.context = context;
        this.score = score;
        this.search = algorithm.start(context);
        this.waiting = search.ask();
    }

    /** So many times, tells the waiting batch and asks for the next. */
    public TestRun<G> steps(int batches) {
        for (int batch = 0; batch < batches; batch++) {
            assertTrue(waiting.toMaze() <= context.mazeCount(), "A batch asks for more mazes than there are");
            int mazes = waiting.toMaze() - waiting.fromMaze();
            search.tell(waiting.genomes().stream()
                    .map(genome -> TestContext.individual(genome, score.applyAsDouble(genome), mazes))
                    .toList());
            evaluations += waiting.genomes().size();
            List<Individual<G>> population = List.copyOf(search.population());
            assertFalse(waiting.endsGeneration() && population.isEmpty(), "A generation ended with no population");
            waiting = search.ask();
            assertEquals(population, search.population(), "ask changed the population");
        }
        return this;
    }

    /** Takes a checkpoint, and carries on from it in a new search. */
    public void resume(Algorithm<G> algorithm) {
        Saved checkpoint = Snapshot.of(search.save(), context.model());
        search = algorithm.start(context);
        search.restore(checkpoint);
    }

    public Search<G> search() {
        return search;
    }

    public Batch<G> waiting() {
        return waiting;
    }

    /** The number of genomes scored so far. */
    public long evaluations() {
        return evaluations;
    }

    /** The fitness of the current population's best member. */
    public double best() {
        return context.score(search.population()).best(1).fitness()[0];
    }

    /** The search's own figures, if it is {@link Measured}. */
    public Map<String, Double> measures() {
        return search instanceof Measured measured ? measured.measures() : Map.of();
    }
}
