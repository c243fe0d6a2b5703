package org.clew.api.world;

/** Decides for one attempt, one step at a time, and may remember what it likes. */
public interface Brain {

    /** Fills the outputs, which are all 0 on entry. */
    void act(float[] inputs, float[] outputs);

    /** Makes the brain of each new attempt. */
    interface Factory<G> {
        Brain begin(G genome, long seed);
    }

    /** A policy that runs one brain in each lane. */
    static <G> Policy<G> policy(Signals signals, int lanes, Factory<G> factory) {
        return new BrainPolicy<>(signals, lanes, factory);
    }
}
