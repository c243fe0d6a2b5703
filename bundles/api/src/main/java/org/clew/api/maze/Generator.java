package org.clew.api.maze;

import org.clew.api.Kind;
import org.clew.api.Rng;

/** Carves the passages of a maze. {@link MazeSource} then places the start and the goal. */
@Kind("generator")
public interface Generator {

    /** Opens walls until every cell can be reached. */
    void carve(Carving carving, Rng random);
}
