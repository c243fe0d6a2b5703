package org.clew.plugins.trees;

import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.Saved;
import org.clew.api.genome.Distances;
import org.clew.api.genome.Graph;
import org.clew.api.genome.Model;
import org.clew.api.world.Policy;
import org.clew.api.world.Signals;

/** Decision trees for one world. */
record TreeModel(Grower grower) implements Model<Tree> {
    @Override
    public Signals signals() {
        return grower.signals();
    }

    @Override
    public Policy<Tree> policy(int lanes) {
        return new TreePolicy(signals(), lanes);
    }

    @Override
    public Tree random(Rng random) {
        int below = Math.min(grower.limits().initialDepth(), grower.limits().maxDepth()) - 1;
        return new Tree(grower, grower.split(grower.grow(below, random), grower.grow(below, random), random));
    }

    @Override
    public Distances distances(List<Tree> genomes) {
        return new TreeDistances(genomes, grower.range());
    }

    @Override
    public Record store(Tree genome) {
        return StoredNode.of(genome.root());
    }

    @Override
    public Tree load(Saved stored) {
        Node root = stored.as(StoredNode.class).toNode(signals());
        if (root.depth() > grower.limits().maxDepth()) {
            throw new BadInputException(
                    "this tree is " + root.depth() + " tests deep, but the architecture's max-depth is "
                            + grower.limits().maxDepth() + ": raise that");
        }
        return new Tree(grower, root);
    }

    @Override
    public Graph graph(Tree genome, List<float[]> steps) {
        return TreeGraph.of(genome.root(), signals(), steps);
    }
}
