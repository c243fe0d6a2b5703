package org.clew.plugins.trees;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.world.Signals;

/** Makes random subtrees for a world's signals. */
record Grower(Signals signals, DecisionTree.Parameters limits, List<Node> actions) {
    private static final double LEAF_CHANCE = 0.25;

    /** Where outputs stand for actions, all trees share one leaf for each. */
    Grower(Signals signals, DecisionTree.Parameters limits) {
        this(
                signals,
                limits,
                IntStream.range(0, signals.outputs().size())
                        .mapToObj(action -> leaf(signals, output -> output == action ? 1f : 0f))
                        .toList());
    }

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
        Node action = random.pick(actions);
        return signals.discrete() ? action : leaf(signals, _ -> (float) random.nextDouble());
    }

    private static Node leaf(Signals signals, IntFunction<Float> output) {
        Float[] outputs = new Float[signals.outputs().size()];
        Arrays.setAll(outputs, output);
        return new Node.Leaf(List.of(outputs));
    }

    /** The width of the interval that thresholds are drawn from. */
    double range() {
        return limits.maxThreshold() - limits.minThreshold();
    }
}
