package org.clew.api.genome;

import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.world.Agent;

/** An architecture sized for a world. It is shared between threads, so it keeps no state. */
public interface Model<G extends Genome> extends Agent<G> {

    /** A random genome to begin a search with. */
    G random(Rng random);

    /** The distances between these genomes, as niching and diversity measure them. */
    Distances distances(List<G> genomes);

    /** The genome as it stands in controller files and checkpoints: a record of plain data. */
    Record store(G genome);

    /**
     * Reads what {@link #store} gave.
     *
     * @throws BadInputException if it is no genome of this model
     */
    G load(Saved stored);

    /**
     * The genome as a picture.
     *
     * @param steps the inputs of an attempt up to the step whose activations are wanted; empty for none
     */
    default Graph graph(G genome, List<float[]> steps) {
        return new Graph(List.of(), List.of());
    }
}
