package org.clew.plugins.trees;

import java.util.Arrays;
import java.util.Optional;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** A tree in each lane. */
final class TreePolicy implements Policy<Tree> {
    private final Grove[] groves;

    TreePolicy(Signals signals, int lanes) {
        groves = new Grove[Math.ceilDiv(lanes, Grove.LANES)];
        Arrays.setAll(groves, group -> new Grove(signals, group * Grove.LANES, lanes));
    }

    @Override
    public void begin(int lane, Tree genome, long seed) {
        load(lane, genome.sieve());
    }

    @Override
    public void move(int from, int to) {
        load(to, groves[from / Grove.LANES].sieve(from % Grove.LANES));
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        Arrays.fill(outputs, 0);
        for (int first = 0; first < running; first += Grove.LANES) {
            groves[first / Grove.LANES].act(inputs, outputs, Math.min(running - first, Grove.LANES));
        }
    }

    @Override
    public Optional<float[]> memory(int lane) {
        return Optional.of(new float[0]);
    }

    private void load(int lane, Sieve sieve) {
        groves[lane / Grove.LANES].load(lane % Grove.LANES, sieve);
    }
}
