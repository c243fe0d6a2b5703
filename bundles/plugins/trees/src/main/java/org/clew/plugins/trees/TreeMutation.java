package org.clew.plugins.trees;

import org.clew.api.About;
import org.clew.api.Param;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.search.Mutation;
import org.osgi.service.component.annotations.Component;

@Component
@About(
        id = "tree",
        summary = "Changes one random node of a decision tree: its threshold, test or action, or the shape around it.",
        isDefault = true)
public final class TreeMutation implements Plugin<TreeMutation.Parameters, Mutation<Tree>> {
    private static final int REGROWN_DEPTH = 2;

    public record Parameters(
            @Param(
                    value = "The chance that the shape changes: a subtree is grown anew, or a test is put in or taken"
                            + " out.",
                    defaultValue = "0.5",
                    min = 0,
                    max = 1)
            double reshape,

            @Param(
                    value = "The standard deviation of a threshold's change, as a share of the thresholds' range.",
                    defaultValue = "0.1",
                    min = 0,
                    max = 10)
            double sd) {}

    @Override
    public Mutation<Tree> create(Parameters parameters) {
        return (parent, context) -> {
            Rng random = context.random();
            int index = random.nextInt(parent.root().size());
            Node node = parent.root().at(index);
            return parent.graft(
                    index,
                    random.chance(parameters.reshape())
                            ? reshape(node, parent.grower(), random)
                            : retune(node, parent.grower(), parameters.sd(), random));
        };
    }

    private static Node reshape(Node node, Grower grower, Rng random) {
        boolean high = random.chance(0.5);
        return switch (random.nextInt(3)) {
            case 0 -> grower.grow(REGROWN_DEPTH, random);
            case 1 ->
                high
                        ? grower.split(grower.leaf(random), node, random)
                        : grower.split(node, grower.leaf(random), random);
            default -> node instanceof Node.Split split ? (high ? split.high() : split.low()) : grower.leaf(random);
        };
    }

    private static Node retune(Node node, Grower grower, double sd, Rng random) {
        if (!(node instanceof Node.Split split)) {
            return grower.leaf(random);
        }
        if (random.chance(0.5)) {
            return grower.split(split.low(), split.high(), random);
        }
        float threshold = (float) (split.threshold() + sd * grower.range() * random.nextGaussian());
        return new Node.Split(split.input(), threshold, split.low(), split.high());
    }
}
