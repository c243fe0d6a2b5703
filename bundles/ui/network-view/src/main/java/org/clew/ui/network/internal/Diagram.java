package org.clew.ui.network.internal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.genome.Genome;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.world.Controller;
import org.clew.api.world.Episode;
import org.clew.engine.analysis.Words;

/**
 * A graph with its layout.
 *
 * @param strongest the links that are drawn, the weakest first
 * @param choice the node of the action that is taken, or -1
 */
record Diagram(String title, Graph graph, Arrangement arrangement, List<Graph.Edge> strongest, int choice) {
    /** More than this are a blur, and take too long to draw. */
    private static final int MAX_LINKS = 400;

    private static final int MAX_LISTED = 14;
    private static final Comparator<Graph.Edge> STRONGEST_FIRST =
            Comparator.comparingDouble(edge -> -Math.abs(edge.weight()));

    /** The controller's agent must be a {@link Model}. */
    @SuppressWarnings("unchecked")
    static Diagram of(String title, Controller<?> controller, List<float[]> inputs) {
        Model<Genome> model = (Model<Genome>) controller.agent();
        return of(
                title,
                model.graph((Genome) controller.genome(), inputs),
                model.signals().discrete());
    }

    static Diagram of(String title, Graph graph, boolean discrete) {
        Arrangement arrangement = Arrangement.of(graph);
        List<Graph.Edge> strongest = graph.edges().stream()
                .sorted(STRONGEST_FIRST)
                .limit(arrangement.isTree() ? Long.MAX_VALUE : MAX_LINKS)
                .toList()
                .reversed();
        return new Diagram(
                title,
                graph,
                arrangement,
                strongest,
                discrete && !arrangement.isTree() ? choice(graph, arrangement) : -1);
    }

    Graph.Node node(int index) {
        return graph.nodes().get(index);
    }

    int size() {
        return graph.nodes().size();
    }

    String summary() {
        if (arrangement.isTree()) {
            return "A tree of " + Words.count(size(), "node");
        }
        int links = graph.edges().size();
        return Words.count(size(), "node") + ", " + Words.count(links, "link")
                + (strongest.size() < links ? ", the strongest " + strongest.size() + " drawn" : "");
    }

    /** A node in a few lines, with the strongest weights that lead into it, or out of it if it is an input. */
    String describe(int index) {
        Graph.Node node = node(index);
        boolean isInput = node.column() == 0;
        List<String> links = graph.edges().stream()
                .filter(edge -> (isInput ? edge.from() : edge.to()) == index && !arrangement.isTree())
                .sorted(STRONGEST_FIRST)
                .map(edge -> figure(edge.weight())
                        + (isInput
                                ? "  to " + node(edge.to()).label()
                                : "  from " + node(edge.from()).label()))
                .toList();
        boolean hasValue = !Float.isNaN(node.activation()) && !arrangement.isTree();
        return Stream.of(
                        Stream.of(node.label() + (hasValue ? " = " + figure(node.activation()) : ""), node.note()),
                        links.stream().limit(MAX_LISTED),
                        Stream.of(links.size() > MAX_LISTED ? "and " + (links.size() - MAX_LISTED) + " weaker" : ""))
                .flatMap(lines -> lines)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    static String figure(float value) {
        return Float.isNaN(value)
                ? ""
                : String.format(Locale.ROOT, Math.abs(value) < 100 ? "%.2f" : "%.0f", value + 0f)
                        .replace('-', '−');
    }

    private static int choice(Graph graph, Arrangement arrangement) {
        int[] outputs = IntStream.range(0, graph.nodes().size())
                .filter(node -> graph.nodes().get(node).column() == arrangement.columns() - 1)
                .toArray();
        float[] values = new float[outputs.length];
        for (int i = 0; i < outputs.length; i++) {
            values[i] = graph.nodes().get(outputs[i]).activation();
        }
        return outputs.length == 0 || Float.isNaN(values[0]) ? -1 : outputs[Episode.choice(values)];
    }
}
