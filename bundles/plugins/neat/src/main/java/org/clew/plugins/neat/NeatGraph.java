package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.genome.Graph;
import org.clew.api.world.Signals;

/** Draws a genome's enabled links. Nodes come in the order of their ids. */
final class NeatGraph {
    private NeatGraph() {}

    static Graph of(Signals signals, NeatGenome genome, List<float[]> steps) {
        Nodes nodes = Nodes.of(signals);
        int[] ids = genome.nodeIds(nodes);
        Wiring wiring = Wiring.of(genome, nodes);
        List<Graph.Edge> edges = new ArrayList<>();
        for (int link = 0; link < wiring.keys().length; link++) {
            int key = wiring.keys()[link];
            edges.add(new Graph.Edge(Wiring.source(key), Wiring.target(key), wiring.weights()[link], ""));
        }
        List<String> labels = new ArrayList<>(List.of("bias"));
        labels.addAll(signals.inputs());
        labels.addAll(signals.outputs());
        Arrays.stream(ids).skip(labels.size()).forEach(id -> labels.add(Integer.toString(id)));
        int[] columns = columns(nodes, genome, ids);
        float[] activations = replay(nodes, wiring, steps);
        List<Graph.Node> drawn = IntStream.range(0, ids.length)
                .mapToObj(row -> new Graph.Node(labels.get(row), columns[row], activations[row]))
                .toList();
        return new Graph(drawn, edges);
    }

    /** A hidden node stands after the hidden nodes that feed it, except by the links that close a loop. */
    private static int[] columns(Nodes nodes, NeatGenome genome, int[] ids) {
        List<List<Integer>> targets =
                Stream.<List<Integer>>generate(ArrayList::new).limit(ids.length).toList();
        int[] waiting = new int[ids.length];
        for (Link link : genome.links) {
            if (link.enabled() && Math.min(link.from(), link.to()) >= nodes.firstHidden() && link.from() != link.to()) {
                int target = Arrays.binarySearch(ids, link.to());
                targets.get(Arrays.binarySearch(ids, link.from())).add(target);
                waiting[target]++;
            }
        }
        int[] columns = new int[ids.length];
        Arrays.fill(columns, nodes.firstHidden(), ids.length, 1);
        Set<Integer> open = new TreeSet<>(
                IntStream.range(nodes.firstHidden(), ids.length).boxed().toList());
        while (!open.isEmpty()) {
            int row = Collections.min(open, Comparator.comparingInt(candidate -> waiting[candidate]));
            open.remove(row);
            for (int target : targets.get(row)) {
                waiting[target]--;
                columns[target] = open.contains(target) ? Math.max(columns[target], columns[row] + 1) : columns[target];
            }
        }
        Arrays.fill(
                columns,
                nodes.firstOutput(),
                nodes.firstHidden(),
                Arrays.stream(columns).max().orElse(0) + 1);
        return columns;
    }

    private static float[] replay(Nodes nodes, Wiring wiring, List<float[]> steps) {
        float[] activations = new float[wiring.rows()];
        if (steps.isEmpty()) {
            Arrays.fill(activations, Float.NaN);
            return activations;
        }
        Circuit circuit = new Circuit(nodes, 0, Circuit.LANES);
        circuit.load(0, wiring);
        float[] inputs = new float[nodes.inputs() * Circuit.LANES];
        float[] outputs = new float[nodes.outputs() * Circuit.LANES];
        for (float[] step : steps) {
            for (int i = 0; i < step.length; i++) {
                inputs[i * Circuit.LANES] = step[i];
            }
            circuit.act(inputs, outputs, 1);
        }
        float[] memory = circuit.memory(0);
        activations[Nodes.BIAS] = 1;
        System.arraycopy(steps.getLast(), 0, activations, 1, nodes.inputs());
        System.arraycopy(memory, 0, activations, nodes.firstOutput(), memory.length);
        return activations;
    }
}
