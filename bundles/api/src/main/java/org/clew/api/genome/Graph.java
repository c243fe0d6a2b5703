package org.clew.api.genome;

import java.util.List;

/** A network or a tree, as there is to show of it. */
public record Graph(List<Node> nodes, List<Edge> edges) {

    /**
     * A neuron, a test or a leaf.
     *
     * @param column its depth, from 0 at the inputs or the root
     * @param activation NaN if unknown
     * @param note more about it, such as its bias, shown on request; may be empty
     */
    public record Node(String label, int column, float activation, String note) {
        public Node(String label, int column, float activation) {
            this(label, column, activation, "");
        }
    }

    /** A link between two nodes, by their indices. One that does not lead to a deeper column is recurrent. */
    public record Edge(int from, int to, float weight, String label) {}
}
