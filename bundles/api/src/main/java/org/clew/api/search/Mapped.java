package org.clew.api.search;

/** Implemented by a {@link Search} that sorts its members into a grid, so that reports and views can draw it. */
public interface Mapped {

    /** The grid as it stands. It is asked for only once a generation has ended. */
    FitnessMap map();
}
