package org.clew.plugins.trees;

import org.clew.api.genome.Genome;
import org.jspecify.annotations.Nullable;

/** The genome of a decision tree. */
public final class Tree implements Genome {
    private final Grower grower;
    private final Node root;

    /** Made when first needed. Threads that race make the same. */
    private @Nullable Sieve sieve;

    Tree(Grower grower, Node root) {
        this.grower = grower;
        this.root = root;
    }

    Grower grower() {
        return grower;
    }

    Node root() {
        return root;
    }

    Sieve sieve() {
        Sieve known = sieve;
        if (known == null) {
            known = Sieve.of(Pruning.of(root, grower.signals().inputs().size()), grower.signals());
            sieve = known;
        }
        return known;
    }

    /** A tree with one subtree replaced, or this tree if that would be too deep. */
    Tree graft(int index, Node subtree) {
        Node grafted = root.with(index, subtree);
        return grafted.depth() > grower.limits().maxDepth() ? this : new Tree(grower, grafted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tree tree && root.equals(tree.root);
    }

    @Override
    public int hashCode() {
        return root.hashCode();
    }

    @Override
    public String toString() {
        return root.toString();
    }
}
