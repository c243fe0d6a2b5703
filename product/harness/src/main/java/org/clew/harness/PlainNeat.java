package org.clew.harness;

import org.clew.api.genome.Graph;
import org.clew.api.world.Brain;

/** A NEAT network as a list of links, one attempt at a time. */
public final class PlainNeat implements Brain {
    private final Graph.Edge[] links;
    private final float[] values;
    private final float[] sums;

    public PlainNeat(Graph graph) {
        links = graph.edges().toArray(Graph.Edge[]::new);
        values = new float[graph.nodes().size()];
        sums = new float[values.length];
        values[0] = 1;
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        System.arraycopy(inputs, 0, values, 1, inputs.length);
        for (Graph.Edge link : links) {
            sums[link.to()] += link.weight() * values[link.from()];
        }
        for (int node = 1 + inputs.length; node < values.length; node++) {
            values[node] = 1 / (1 + (float) Math.exp(-4.924273f * sums[node]));
            sums[node] = 0;
        }
        System.arraycopy(values, 1 + inputs.length, outputs, 0, outputs.length);
    }
}
