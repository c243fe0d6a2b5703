package org.clew.plugins.networks;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;
import org.clew.kernels.Lanes;

/** Draws a layered network: its inputs, and then layer after layer. */
final class LayeredGraph {
    private LayeredGraph() {}

    static Graph of(Signals signals, Weights genome, List<float[]> steps) {
        float[] values = replay(signals, genome, steps);
        List<Graph.Node> nodes = new ArrayList<>();
        List<Graph.Edge> edges = new ArrayList<>();
        Supplier<Float> activation = () -> steps.isEmpty() ? Float.NaN : values[nodes.size()];
        signals.inputs().forEach(input -> nodes.add(new Graph.Node(input, 0, activation.get())));
        List<Layer> layers = genome.layout().layers();
        int weight = 0;
        for (int column = 1; column <= layers.size(); column++) {
            Layer layer = layers.get(column - 1);
            int firstSource = nodes.size() - layer.inputs();
            for (int neuron = 0; neuron < layer.neurons(); neuron++) {
                for (int source = 0; source < layer.fanIn() - 1; source++) {
                    edges.add(new Graph.Edge(firstSource + source, nodes.size(), genome.get(weight++), ""));
                }
                String bias = String.format(Locale.ROOT, "bias %+.2f", genome.get(weight++));
                String label = column == layers.size()
                        ? signals.outputs().get(neuron)
                        : "h" + (nodes.size() - signals.inputs().size() + 1);
                nodes.add(new Graph.Node(label, column, activation.get(), bias));
            }
        }
        return new Graph(nodes, edges);
    }

    /** The value of each node after the last step. */
    private static float[] replay(Signals signals, Weights genome, List<float[]> steps) {
        int lanes = Policy.LANE_GROUP;
        LayeredPolicy policy = new LayeredPolicy(genome.layout(), lanes);
        policy.begin(0, genome, 0);
        float[] inputs = new float[signals.inputs().size() * lanes];
        float[] outputs = new float[signals.outputs().size() * lanes];
        for (float[] step : steps) {
            for (int i = 0; i < step.length; i++) {
                inputs[i * lanes] = step[i];
            }
            policy.act(inputs, outputs, 1);
        }
        FloatBuffer values = FloatBuffer.allocate(
                signals.inputs().size() + genome.layout().neuronSpans().size());
        values.put(Lanes.firstLane(inputs, lanes));
        for (int layer = 0; layer < genome.layout().layers().size() - 1; layer++) {
            values.put(Lanes.firstLane(policy.hidden(layer), lanes));
        }
        return values.put(Lanes.firstLane(outputs, lanes)).array();
    }
}
