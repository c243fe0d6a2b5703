package org.clew.harness;

import java.util.Arrays;
import org.clew.api.genome.Graph;
import org.clew.api.world.Brain;
import org.clew.api.world.Signals;

/** A NEAT network as a list of links, one attempt at a time. */
public final class PlainNeat implements Brain, Chooser {
    private final Graph.Edge[] links;
    private final float[] senses;
    private final int outputCount;
    private final float[] values;
    private final float[] sums;

    public PlainNeat(Graph graph, Signals signals) {
        links = graph.edges().toArray(Graph.Edge[]::new);
        senses = new float[signals.inputs().size()];
        outputCount = signals.outputs().size();
        values = new float[graph.nodes().size()];
        sums = new float[values.length];
        values[0] = 1;
    }

    @Override
    public void act(float[] inputs, float[] outputs) {
        pass(inputs);
        System.arraycopy(values, 1 + inputs.length, outputs, 0, outputs.length);
    }

    @Override
    public void forget() {
        Arrays.fill(values, 1, values.length, 0);
    }

    @Override
    public float[] inputs() {
        return senses;
    }

    @Override
    public int decide() {
        pass(senses);
        return Chooser.largest(values, 1 + senses.length, outputCount);
    }

    private void pass(float[] inputs) {
        System.arraycopy(inputs, 0, values, 1, inputs.length);
        for (Graph.Edge link : links) {
            sums[link.to()] += link.weight() * values[link.from()];
        }
        for (int node = 1 + inputs.length; node < values.length; node++) {
            values[node] = 1 / (1 + (float) Math.exp(-4.924273f * sums[node]));
            sums[node] = 0;
        }
    }
}
