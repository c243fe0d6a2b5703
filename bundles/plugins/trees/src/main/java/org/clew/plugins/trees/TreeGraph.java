package org.clew.plugins.trees;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.api.genome.Graph;
import org.clew.api.world.Signals;

/** Draws a tree. If there is a step to show, the nodes on the way to its decision have activation 1 and the rest 0. */
final class TreeGraph {
    private final Signals signals;
    private final List<float[]> steps;
    private final List<Graph.Node> nodes = new ArrayList<>();
    private final List<Graph.Edge> edges = new ArrayList<>();

    private TreeGraph(Signals signals, List<float[]> steps) {
        this.signals = signals;
        this.steps = steps;
    }

    static Graph of(Node root, Signals signals, List<float[]> steps) {
        TreeGraph graph = new TreeGraph(signals, steps);
        graph.add(root, 0, !steps.isEmpty());
        return new Graph(graph.nodes, graph.edges);
    }

    private int add(Node node, int depth, boolean reached) {
        int index = nodes.size();
        nodes.add(new Graph.Node(label(node), depth, steps.isEmpty() ? Float.NaN : reached ? 1 : 0));
        if (node instanceof Node.Split split) {
            boolean above = reached && steps.getLast()[split.input()] > split.threshold();
            edges.add(new Graph.Edge(index, add(split.low(), depth + 1, reached && !above), 1, "no"));
            edges.add(new Graph.Edge(index, add(split.high(), depth + 1, above), 1, "yes"));
        }
        return index;
    }

    private String label(Node node) {
        return switch (node) {
            case Node.Split split -> figure(signals.inputs().get(split.input()) + " >", split.threshold());
            case Node.Leaf(List<Float> outputs)
            when signals.discrete() -> signals.outputs().get(outputs.indexOf(Collections.max(outputs)));
            case Node.Leaf(List<Float> outputs) ->
                IntStream.range(0, outputs.size())
                        .mapToObj(i -> figure(signals.outputs().get(i), outputs.get(i)))
                        .collect(Collectors.joining(", "));
        };
    }

    private static String figure(String name, float value) {
        return String.format(Locale.ROOT, "%s %.2f", name, value);
    }
}
