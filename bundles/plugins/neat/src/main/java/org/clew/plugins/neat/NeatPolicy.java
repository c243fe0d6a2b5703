package org.clew.plugins.neat;

import java.util.Arrays;
import java.util.Optional;
import org.clew.api.world.Policy;
import org.jspecify.annotations.Nullable;

/** A network in each lane, each with its own topology. */
final class NeatPolicy implements Policy<NeatGenome> {
    private final Nodes nodes;
    private final Circuit[] circuits;
    private @Nullable NeatGenome lastGenome;
    private @Nullable Wiring lastWiring;

    NeatPolicy(Nodes nodes, int lanes) {
        this.nodes = nodes;
        circuits = new Circuit[lanes / LANE_GROUP];
        Arrays.setAll(circuits, _ -> new Circuit(nodes));
    }

    @Override
    public void begin(int lane, NeatGenome genome, long seed) {
        if (lastWiring == null || !genome.equals(lastGenome)) {
            lastGenome = genome;
            lastWiring = Wiring.of(genome, nodes);
        }
        circuits[lane / LANE_GROUP].load(lane % LANE_GROUP, lastWiring);
    }

    @Override
    public void move(int from, int to) {
        circuits[to / LANE_GROUP].copy(to % LANE_GROUP, circuits[from / LANE_GROUP], from % LANE_GROUP);
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        for (int first = 0; first < running; first += LANE_GROUP) {
            circuits[first / LANE_GROUP].act(inputs, outputs, first, circuits.length * LANE_GROUP);
        }
    }

    @Override
    public Optional<float[]> memory(int lane) {
        return Optional.of(circuits[lane / LANE_GROUP].memory(lane % LANE_GROUP));
    }
}
