package org.clew.plugins.trees;

import java.util.List;
import org.clew.api.genome.Distances;

/**
 * Lays one tree over another. Tests of the same input differ by their thresholds, as a share of the thresholds' range,
 * and leaves by half the L1 distance of their outputs. Where the trees part otherwise, each node of the larger subtree
 * counts 1.
 */
final class TreeDistances implements Distances {
    private final Node[] roots;
    private final double range;
    private final float[] row;

    TreeDistances(List<Tree> trees, double range) {
        this.roots = trees.stream().map(Tree::root).toArray(Node[]::new);
        this.range = range;
        this.row = new float[roots.length];
    }

    @Override
    public float[] after(int member) {
        return near(member, Float.POSITIVE_INFINITY);
    }

    @Override
    public float[] near(int member, float radius) {
        for (int other = member + 1; other < roots.length; other++) {
            // The distance is at least the difference in size.
            int gap = Math.abs(roots[member].size() - roots[other].size());
            row[other] = gap >= radius ? gap : (float) add(0, roots[member], roots[other], radius);
        }
        return row;
    }

    @SuppressWarnings("ReferenceEquality") // Relatives share most of their subtrees.
    private double add(double sum, Node one, Node other, float radius) {
        if (sum >= radius || one == other) {
            return sum;
        }
        if (one instanceof Node.Split a && other instanceof Node.Split b && a.input() == b.input()) {
            double shift = Math.abs(a.threshold() - b.threshold()) / range;
            return add(add(sum + shift, a.low(), b.low(), radius), a.high(), b.high(), radius);
        }
        if (one instanceof Node.Leaf(List<Float> a) && other instanceof Node.Leaf(List<Float> b)) {
            double apart = 0;
            for (int i = 0; i < a.size(); i++) {
                apart += Math.abs(a.get(i) - b.get(i));
            }
            return sum + apart / 2;
        }
        return sum + Math.max(one.size(), other.size());
    }
}
