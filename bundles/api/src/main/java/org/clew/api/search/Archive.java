package org.clew.api.search;

import java.util.List;
import org.clew.api.world.Outcome;

/** Implemented by an {@link Objective} that keeps behaviours, so that they can be shown. */
public interface Archive {
    /**
     * The kept behaviours, oldest first and not to be changed. Each is the {@link Outcome#behaviour} of every training maze
     * in turn, in parts of equal length.
     */
    List<float[]> behaviours();
}
