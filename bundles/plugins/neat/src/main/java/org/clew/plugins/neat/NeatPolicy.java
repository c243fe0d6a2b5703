package org.clew.plugins.neat;

import java.util.Arrays;
import java.util.Optional;
import org.clew.api.world.Policy;
import org.jspecify.annotations.Nullable;

/** A network in each lane, each with its own topology. */
final class NeatPolicy implements Policy<NeatGenome> {
    private final Nodes nodes;
    private final int lanes;
    private final Circuit[] circuits;
    private @Nullable NeatGenome lastGenome;
    private @Nullable Wiring lastWiring;

    NeatPolicy(Nodes nodes, int lanes) {
        this.nodes = nodes;
        this.lanes = lanes;
        circuits = new Circuit[Math.ceilDiv(lanes, Circuit.LANES)];
        Arrays.setAll(circuits, group -> new Circuit(nodes, group * Circuit.LANES, lanes));
    }

    @Override
    public void begin(int lane, NeatGenome genome, long seed) {
        if (lastWiring == null || !genome.equals(lastGenome)) {
            lastGenome = genome;
            lastWiring = Wiring.of(genome, nodes);
        }
        circuits[lane / Circuit.LANES].load(lane % Circuit.LANES, lastWiring);
    }

    @Override
    public void move(int from, int to) {
        circuits[to / Circuit.LANES].copy(to % Circuit.LANES, circuits[from / Circuit.LANES], from % Circuit.LANES);
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        // A circuit that is wider than the lanes left for it reads past the end of each row.
        float[] readable = lanes % Circuit.LANES == 0 ? inputs : Arrays.copyOf(inputs, inputs.length + Circuit.LANES);
        for (int first = 0; first < running; first += Circuit.LANES) {
            circuits[first / Circuit.LANES].act(readable, outputs, Math.min(running - first, Circuit.LANES));
        }
    }

    @Override
    public Optional<float[]> memory(int lane) {
        return Optional.of(circuits[lane / Circuit.LANES].memory(lane % Circuit.LANES));
    }
}
