package org.clew.api.world;

/**
 * A family of controllers for some {@link Signals}, whose members are told apart by their genome.
 *
 * @param <G> the genome
 */
public interface Agent<G> {

    Signals signals();

    /**
     * A policy for one thread.
     *
     * @param lanes a multiple of {@link Policy#LANE_GROUP}
     */
    Policy<G> policy(int lanes);

    /** Whether it acts at random, so that standing still does not show that it is stuck. */
    default boolean isRandom() {
        return false;
    }
}
