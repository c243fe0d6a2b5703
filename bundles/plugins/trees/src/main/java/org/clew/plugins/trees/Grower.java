package org.clew.plugins.trees;

import java.util.Arrays;
import java.util.List;
import org.clew.api.Rng;
import org.clew.api.world.Signals;

/** Makes random subtrees for a world's signals. */
record Grower(Signals signals, DecisionTree.Parameters limits) {
    private static final double LEAF_CHANCE = 0.25;

    /** A subtree of at most this depth. */
    Node grow(int depth, Rng random) {
        return depth == 0 || random.chance(LEAF_CHANCE)
                ? leaf(random)
                : split(grow(depth - 1, random), grow(depth - 1, random), random);
    }

    /** A random test that leads to the given sides. */
    Node split(Node low, Node high, Rng random) {
        int input = random.nextInt(signals.inputs().size());
        return new Node.Split(input, (float) (limits.minThreshold() + range() * random.nextDouble()), low, high);
    }

    Node leaf(Rng random) {
        Float[] outputs = new Float[signals.outputs().size()];
        int action = random.nextInt(outputs.length);
        Arrays.setAll(outputs, i -> signals.discrete() ? (i == action ? 1f : 0f) : (float) random.nextDouble());
        return new Node.Leaf(List.of(outputs));
    }

    /** The width of the interval that thresholds are drawn from. */
    double range() {
        return limits.maxThreshold() - limits.minThreshold();
    }
}
