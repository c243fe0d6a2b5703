package org.clew.plugins.trees;

import java.util.Arrays;

/**
 * Takes out the tests that decide nothing, of which evolved trees are full: those that a test above has settled, and those
 * whose sides are alike. They only cost time. The genome keeps them, since a later change may bring them into play.
 */
final class Pruning {
    /** On the way to the current node, each input is known to be above the one and at most the other. */
    private final float[] floors;

    private final float[] ceilings;

    private Pruning(int inputs) {
        floors = new float[inputs];
        ceilings = new float[inputs];
        Arrays.fill(floors, Float.NaN);
        Arrays.fill(ceilings, Float.NaN);
    }

    static Node of(Node root, int inputs) {
        return new Pruning(inputs).prune(root);
    }

    private Node prune(Node node) {
        if (!(node instanceof Node.Split split)) {
            return node;
        }
        int input = split.input();
        float floor = floors[input];
        float ceiling = ceilings[input];
        if (floor >= split.threshold()) {
            return prune(split.high());
        }
        if (ceiling <= split.threshold()) {
            return prune(split.low());
        }
        ceilings[input] = split.threshold();
        Node low = prune(split.low());
        ceilings[input] = ceiling;
        floors[input] = split.threshold();
        Node high = prune(split.high());
        floors[input] = floor;
        if (low.size() == high.size() && low.equals(high)) {
            return low;
        }
        // Pruning only ever makes a subtree smaller.
        return 1 + low.size() + high.size() == split.size()
                ? split
                : new Node.Split(input, split.threshold(), low, high);
    }
}
