package org.clew.plugins.neat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A run's memory of its structural mutations, so that the same one gets the same numbers whenever it recurs. */
final class Innovations {
    private final List<Ends> links = new ArrayList<>();
    private final Map<Ends, Integer> numbers = new HashMap<>();
    /** For each hidden node in order, the innovation that it split, or -1 if it was there from the start. */
    private final List<Integer> splits = new ArrayList<>();

    private final Map<Integer, List<Integer>> nodesBySplit = new HashMap<>();
    private final Nodes nodes;

    record Ends(int from, int to) {}

    record State(List<Ends> links, List<Integer> splits) {}

    Innovations(Nodes nodes) {
        this.nodes = nodes;
    }

    /** Registers the topology that all first genomes share. */
    void begin(NeatGenome first) {
        for (Link link : first.links) {
            number(link.from(), link.to());
        }
        for (int hidden = first.nodeIds(nodes).length - nodes.firstHidden(); hidden > 0; hidden--) {
            newNode(-1);
        }
    }

    int number(int from, int to) {
        return numbers.computeIfAbsent(new Ends(from, to), ends -> {
            links.add(ends);
            return links.size() - 1;
        });
    }

    /** The node that splits a link, in a genome with the given nodes. One that splits it again gets the next. */
    int node(Link split, int[] present) {
        for (int node : nodesBySplit.getOrDefault(split.innovation(), List.of())) {
            if (Arrays.binarySearch(present, node) < 0) {
                return node;
            }
        }
        return newNode(split.innovation());
    }

    private int newNode(int split) {
        int node = nodes.firstHidden() + splits.size();
        splits.add(split);
        nodesBySplit.computeIfAbsent(split, _ -> new ArrayList<>()).add(node);
        return node;
    }

    State save() {
        return new State(links, splits);
    }

    void restore(State state) {
        state.links().forEach(ends -> number(ends.from(), ends.to()));
        state.splits().forEach(this::newNode);
    }
}
