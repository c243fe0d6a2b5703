package org.clew.plugins.networks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Layout.Layer;
import org.clew.api.genome.Weights;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** Draws a layered network. Its nodes come in the order of {@link LayeredPolicy}'s rows; biases stand in the labels. */
final class LayeredGraph {
    private LayeredGraph() {}

    static Graph of(Signals signals, Weights genome, List<float[]> steps) {
        LayeredPolicy policy = replay(signals, genome, steps);
        List<Graph.Node> nodes = new ArrayList<>();
        List<Graph.Edge> edges = new ArrayList<>();
        BiConsumer<String, Integer> addNode = (label, column) ->
                nodes.add(new Graph.Node(label, column, steps.isEmpty() ? Float.NaN : policy.value(nodes.size(), 0)));
        signals.inputs().forEach(input -> addNode.accept(input, 0));
        List<Layer> layers = genome.layout().layers();
        int weight = 0;
        for (int column = 1; column <= layers.size(); column++) {
            Layer layer = layers.get(column - 1);
            int firstSource = nodes.size() - layer.inputs();
            for (int neuron = 0; neuron < layer.neurons(); neuron++) {
                for (int source = 0; source < layer.fanIn() - 1; source++) {
                    edges.add(new Graph.Edge(firstSource + source, nodes.size(), genome.get(weight++), ""));
                }
                String bias = String.format(Locale.ROOT, "%+.2f", genome.get(weight++));
                addNode.accept(column == layers.size() ? signals.outputs().get(neuron) + " " + bias : bias, column);
            }
        }
        return new Graph(nodes, edges);
    }

    private static LayeredPolicy replay(Signals signals, Weights genome, List<float[]> steps) {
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
        return policy;
    }
}
