package org.clew.api.world;

import org.clew.api.BadInputException;
import org.clew.api.Kind;
import org.clew.api.Rng;

/** A hand-written agent to compare evolved ones with. */
@Kind("baseline")
public interface Baseline {

    /**
     * The brain for one attempt.
     *
     * @throws BadInputException if it cannot work with these signals
     */
    Brain begin(Signals signals, Rng random);

    /** See {@link Agent#isRandom}. */
    default boolean isRandom() {
        return false;
    }
}
