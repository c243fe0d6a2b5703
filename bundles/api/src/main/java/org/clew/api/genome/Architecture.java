package org.clew.api.genome;

import org.clew.api.BadInputException;
import org.clew.api.Kind;
import org.clew.api.world.Signals;

/** A way to turn a genome into an agent, for any world. */
@Kind("architecture")
public interface Architecture<G extends Genome> {

    /** Whether its agents remember earlier steps, which decides what a world lets them sense. */
    default boolean hasMemory() {
        return false;
    }

    /**
     * The architecture sized for a world.
     *
     * @throws BadInputException if it cannot work with these signals
     */
    Model<G> model(Signals signals);
}
