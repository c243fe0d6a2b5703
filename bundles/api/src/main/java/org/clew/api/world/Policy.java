package org.clew.api.world;

import java.util.Optional;

/**
 * Decides for many attempts at once, one in each lane. Signal {@code s} of lane {@code l} is at index {@code s * lanes + l}.
 * {@link Brain#policy} makes one from code that takes one step at a time.
 */
public interface Policy<G> {
    /** Lanes come in groups of this size, which every vector width divides. */
    int LANE_GROUP = 16;

    /**
     * Begins an attempt in a lane, with an empty memory.
     *
     * @param seed the same whenever this maze is attempted, for agents that act at random
     */
    void begin(int lane, G genome, long seed);

    /** Moves a running attempt, memory and all, to another lane, so that the running ones stay at the front. */
    void move(int from, int to);

    /** Takes one step in the first {@code running} lanes. The other lanes of the outputs may be overwritten. */
    void act(float[] inputs, float[] outputs, int running);

    /**
     * A copy of all that a lane's attempt remembers between steps, or empty if that cannot be told. An attempt whose place
     * and memory repeat will go on repeating, so a world need not simulate the rest.
     */
    default Optional<float[]> memory(int lane) {
        return Optional.empty();
    }
}
