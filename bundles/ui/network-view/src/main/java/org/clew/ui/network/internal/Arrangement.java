package org.clew.ui.network.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.clew.api.genome.Graph;

/**
 * Where a graph's nodes stand in their columns.
 *
 * @param heights for each node, from 0 at the top to 1 at the bottom
 * @param outline the same for a tree with each node in a row of its own, below its parent
 * @param rows the most nodes that need room above one another
 */
record Arrangement(boolean isTree, int columns, int rows, List<Double> heights, List<Double> outline) {
    /** Thin columns sit a little above or below their neighbours, so that links which skip them can be followed. */
    private static final double[] STAGGER = {0, -0.25, 0.25};

    static Arrangement of(Graph graph) {
        int columns = graph.nodes().stream().mapToInt(Graph.Node::column).max().orElse(0) + 1;
        return isTree(graph) ? ofTree(graph, columns) : ofColumns(graph, columns);
    }

    /** One root, and one labelled link down to every other node. */
    private static boolean isTree(Graph graph) {
        List<Graph.Node> nodes = graph.nodes();
        return graph.edges().size() == nodes.size() - 1
                && graph.edges().stream().map(Graph.Edge::to).distinct().count()
                        == graph.edges().size()
                && graph.edges().stream()
                        .allMatch(edge -> !edge.label().isEmpty()
                                && nodes.get(edge.to()).column()
                                        > nodes.get(edge.from()).column());
    }

    private static Arrangement ofColumns(Graph graph, int columns) {
        int[] counts = new int[columns];
        graph.nodes().forEach(node -> counts[node.column()]++);
        int[] placed = new int[columns];
        boolean skips = graph.edges().stream()
                .anyMatch(edge -> graph.nodes().get(edge.to()).column()
                        > graph.nodes().get(edge.from()).column() + 1);
        List<Double> heights = new ArrayList<>();
        for (Graph.Node node : graph.nodes()) {
            int column = node.column();
            double stagger = skips && column < columns - 1 ? STAGGER[column % STAGGER.length] : 0;
            heights.add((placed[column]++ + 0.5 + stagger) / counts[column]);
        }
        return new Arrangement(false, columns, Arrays.stream(counts).max().orElse(0), heights, heights);
    }

    /** Each leaf has a row, and a parent stands midway between its children. */
    private static Arrangement ofTree(Graph graph, int columns) {
        Map<Integer, List<Graph.Edge>> below = graph.edges().stream().collect(Collectors.groupingBy(Graph.Edge::from));
        int root = IntStream.range(0, graph.nodes().size())
                .boxed()
                .min(Comparator.comparingInt(node -> graph.nodes().get(node).column()))
                .orElseThrow();
        double[] rows = new double[graph.nodes().size()];
        List<Integer> visited = new ArrayList<>();
        int leaves = place(root, 0, below, rows, visited);
        double[] outline = new double[rows.length];
        IntStream.range(0, visited.size()).forEach(row -> outline[visited.get(row)] = (row + 0.5) / outline.length);
        return new Arrangement(
                true,
                columns,
                leaves,
                Arrays.stream(rows).mapToObj(row -> (row + 0.5) / leaves).toList(),
                Arrays.stream(outline).boxed().toList());
    }

    /** Gives the next free row. */
    private static int place(
            int node, int firstRow, Map<Integer, List<Graph.Edge>> below, double[] rows, List<Integer> visited) {
        visited.add(node);
        List<Graph.Edge> edges = below.getOrDefault(node, List.of());
        int next = firstRow;
        for (Graph.Edge edge : edges) {
            next = place(edge.to(), next, below, rows, visited);
        }
        rows[node] = edges.isEmpty()
                ? firstRow
                : (rows[edges.getFirst().to()] + rows[edges.getLast().to()]) / 2;
        return Math.max(next, firstRow + 1);
    }
}
