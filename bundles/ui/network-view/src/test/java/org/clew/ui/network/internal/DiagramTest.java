package org.clew.ui.network.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.genome.Graph;
import org.junit.jupiter.api.Test;

class DiagramTest {

    private static Graph.Node node(String label, int column, double activation) {
        return new Graph.Node(label, column, (float) activation);
    }

    @Test
    void aNetworkMarksItsChoiceAndListsWeightsBySize() {
        Graph graph = new Graph(
                List.of(
                        node("a", 0, 1),
                        node("b", 0, 0),
                        node("left", 1, -2),
                        new Graph.Node("right", 1, 0.5f, "bias +1.00")),
                List.of(new Graph.Edge(0, 3, 0.25f, ""), new Graph.Edge(1, 3, -3, ""), new Graph.Edge(0, 2, 1, "")));
        Diagram diagram = Diagram.of("", graph, true);
        assertThat(diagram.arrangement().isTree()).isFalse();
        assertThat(diagram.choice()).isEqualTo(3);
        assertThat(diagram.describe(3).lines())
                .containsExactly("right = 0.50", "bias +1.00", "−3.00  from b", "0.25  from a");
        assertThat(Diagram.of("", graph, false).choice()).isEqualTo(-1);
    }

    @Test
    void aTreeGivesEachLeafARowAndCentresTheParents() {
        Graph graph = new Graph(
                List.of(node("root", 0, 1), node("test", 1, 1), node("x", 2, 1), node("y", 2, 0), node("z", 1, 0)),
                List.of(
                        new Graph.Edge(1, 2, 1, "no"),
                        new Graph.Edge(1, 3, 1, "yes"),
                        new Graph.Edge(0, 1, 1, "no"),
                        new Graph.Edge(0, 4, 1, "yes")));
        Arrangement tree = Arrangement.of(graph);
        assertThat(tree.isTree()).isTrue();
        assertThat(tree.heights()).containsExactly(1.75 / 3, 1.0 / 3, 0.5 / 3, 1.5 / 3, 2.5 / 3);
        assertThat(tree.outline()).containsExactly(0.1, 0.3, 0.5, 0.7, 0.9);
    }

    @Test
    void aDenseNetworkSaysThatItDrawsOnlyItsStrongestLinks() {
        List<Graph.Node> nodes = IntStream.range(0, 60)
                .mapToObj(i -> node("n" + i, i / 30, Double.NaN))
                .toList();
        List<Graph.Edge> edges = IntStream.range(0, 900)
                .mapToObj(i -> new Graph.Edge(i % 30, 30 + i / 30, -i, ""))
                .toList();
        Diagram diagram = Diagram.of("", new Graph(nodes, edges), true);
        assertThat(diagram.strongest()).isEqualTo(edges.subList(500, 900));
        assertThat(diagram.summary()).isEqualTo("60 nodes, 900 links, the strongest 400 drawn");
    }
}
