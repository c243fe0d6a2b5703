package org.clew.api.world;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.clew.api.maze.Maze;

/** The attempt of every genome at every maze, each of which goes to the first thread that claims it. */
public final class SharedBatch<G> {
    private final List<G> genomes;
    private final List<Maze> mazes;
    private final AtomicIntegerArray claimed;
    private final Outcome[][] outcomes;

    public SharedBatch(List<G> genomes, List<Maze> mazes) {
        this.genomes = genomes;
        this.mazes = mazes;
        claimed = new AtomicIntegerArray(Math.multiplyExact(genomes.size(), mazes.size()));
        outcomes = new Outcome[genomes.size()][mazes.size()];
    }

    public List<G> genomes() {
        return genomes;
    }

    public List<Maze> mazes() {
        return mazes;
    }

    /** Whether the attempt is the caller's, who must then {@link #put} its outcome. */
    public boolean claim(int genome, int maze) {
        int attempt = genome * mazes.size() + maze;
        return claimed.get(attempt) == 0 && claimed.compareAndSet(attempt, 0, 1);
    }

    public void put(int genome, int maze, Outcome outcome) {
        outcomes[genome][maze] = outcome;
    }

    /** One for each genome, once all threads have finished. */
    public List<Evaluation> evaluations() {
        return Arrays.stream(outcomes)
                .map(ofGenome -> new Evaluation(Arrays.asList(ofGenome)))
                .toList();
    }
}
