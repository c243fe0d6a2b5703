package org.clew.api.search;

import java.util.List;
import org.clew.api.genome.Genome;

/**
 * Genomes to simulate on the current training mazes, or on a range of them.
 *
 * @param toMaze the index after the last maze
 * @param endsGeneration whether the history gets a row, and changing mazes change, once the results are told
 */
public record Batch<G extends Genome>(List<G> genomes, int fromMaze, int toMaze, boolean endsGeneration) {

    public Batch {
        genomes = List.copyOf(genomes);
        if (genomes.isEmpty() || fromMaze < 0 || fromMaze >= toMaze) {
            throw new IllegalArgumentException("A batch needs at least one genome and one maze");
        }
    }

    /** A whole generation, on all the training mazes. */
    public static <G extends Genome> Batch<G> of(List<G> genomes, Context<G> context) {
        return new Batch<>(genomes, 0, context.mazeCount(), true);
    }

    public long simulations() {
        return (long) genomes.size() * (toMaze - fromMaze);
    }
}
