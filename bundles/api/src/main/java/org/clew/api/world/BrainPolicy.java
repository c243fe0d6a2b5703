package org.clew.api.world;

import java.util.Arrays;

/** Runs a {@link Brain} in each lane. */
final class BrainPolicy<G> implements Policy<G> {
    private final Brain.Factory<G> factory;
    private final Brain[] brains;
    private final float[] sensed;
    private final float[] answered;

    BrainPolicy(Signals signals, int lanes, Brain.Factory<G> factory) {
        this.factory = factory;
        this.brains = new Brain[lanes];
        this.sensed = new float[signals.inputs().size()];
        this.answered = new float[signals.outputs().size()];
    }

    @Override
    public void begin(int lane, G genome, long seed) {
        brains[lane] = factory.begin(genome, seed);
    }

    @Override
    public void move(int from, int to) {
        brains[to] = brains[from];
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        int lanes = brains.length;
        for (int lane = 0; lane < running; lane++) {
            for (int i = 0; i < sensed.length; i++) {
                sensed[i] = inputs[i * lanes + lane];
            }
            Arrays.fill(answered, 0);
            brains[lane].act(sensed, answered);
            for (int i = 0; i < answered.length; i++) {
                outputs[i * lanes + lane] = answered[i];
            }
        }
    }
}
