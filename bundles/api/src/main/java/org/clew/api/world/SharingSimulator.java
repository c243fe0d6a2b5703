package org.clew.api.world;

import java.util.List;
import org.clew.api.maze.Maze;

/** A simulator of long attempts. Several threads can work on one batch, each with its own, and they finish together. */
public interface SharingSimulator<G> extends Simulator<G> {

    /** Makes each attempt that it can claim, and claims none before it is ready to begin it. */
    void attempt(SharedBatch<G> batch);

    @Override
    default List<Evaluation> simulate(List<G> genomes, List<Maze> mazes) {
        SharedBatch<G> batch = new SharedBatch<>(genomes, mazes);
        attempt(batch);
        return batch.evaluations();
    }
}
