package org.clew.plugins.replacement;

import org.clew.api.genome.Distances;

/** Sorts a pool, given from best to worst, into leaders and followers (Němeček 2021, listing 2.6). */
final class Niches {
    private final Distances distances;
    private final float radius;
    private final int leaders;
    private final boolean[] assigned;
    private final boolean[] follows;
    private final int[] niche;

    Niches(Distances distances, int size, BestNiche.Parameters parameters) {
        this.distances = distances;
        this.radius = (float) parameters.radius();
        this.leaders = parameters.leaders();
        this.assigned = new boolean[size];
        this.follows = new boolean[size];
        this.niche = new int[size];
    }

    /**
     * The best leaders, then the best followers if leaders run out. A niche decides only about members ranked after its
     * founder, so nothing beyond the last survivor needs to be sorted.
     */
    int[] survivors(int count) {
        int[] survivors = new int[count];
        int found = 0;
        for (int member = 0; member < follows.length && found < count; member++) {
            if (!follows[member]) {
                survivors[found++] = member;
            }
            if (!assigned[member] && found < count) {
                foundNiche(member);
            }
        }
        for (int member = 0; found < count; member++) {
            if (follows[member]) {
                survivors[found++] = member;
            }
        }
        return survivors;
    }

    private void foundNiche(int founder) {
        float[] row = distances.near(founder, radius);
        int size = 0;
        for (int other = nextWithin(row, founder + 1); other < assigned.length; other = nextWithin(row, other + 1)) {
            if (!assigned[other]) {
                assigned[other] = true;
                follows[other] = true;
                niche[size++] = other;
            }
        }
        for (int promoted = 1; promoted < leaders && promoted <= size; promoted++) {
            promoteFarthest(row, size);
        }
    }

    /** A loop of its own, which the JIT compiler unrolls. Most of a row lies beyond the radius. */
    private int nextWithin(float[] row, int from) {
        for (int other = from; other < assigned.length; other++) {
            if (row[other] < radius) {
                return other;
            }
        }
        return assigned.length;
    }

    /** A copy of the founder never leads. Of equally distant followers the fitter does. */
    private void promoteFarthest(float[] row, int size) {
        int farthest = -1;
        float distance = 0;
        for (int i = 0; i < size; i++) {
            if (follows[niche[i]] && row[niche[i]] > distance) {
                farthest = niche[i];
                distance = row[farthest];
            }
        }
        if (farthest >= 0) {
            follows[farthest] = false;
        }
    }
}
