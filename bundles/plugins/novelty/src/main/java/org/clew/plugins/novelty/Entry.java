package org.clew.plugins.novelty;

import java.util.Arrays;

/** A behaviour with the others that lie nearest to it, nearest first. The list has some to spare for those that leave. */
final class Entry {
    final float[] behaviour;
    final int slot;
    final boolean archived;
    float toArchive = Float.POSITIVE_INFINITY;
    /** The last group that held it. */
    long group;

    boolean gone;

    private final float[] distances;
    private final Entry[] nearest;
    private int count;
    /** Every entry that is nearer than this is in the list. */
    private float horizon = Float.POSITIVE_INFINITY;

    Entry(float[] behaviour, int slot, boolean archived, int capacity) {
        this.behaviour = behaviour;
        this.slot = slot;
        this.archived = archived;
        distances = new float[capacity];
        nearest = new Entry[capacity];
    }

    void clear() {
        count = 0;
        horizon = Float.POSITIVE_INFINITY;
    }

    void meet(Entry other, float distance) {
        if (other.archived && distance < toArchive) {
            toArchive = distance;
        }
        if (distance < horizon) {
            int place = count < nearest.length ? count++ : count - 1;
            for (; place > 0 && distances[place - 1] > distance; place--) {
                distances[place] = distances[place - 1];
                nearest[place] = nearest[place - 1];
            }
            distances[place] = distance;
            nearest[place] = other;
            horizon = count == nearest.length ? distances[count - 1] : horizon;
        }
    }

    /** Drops those that have left, and tells whether the list still holds the nearest so many, or all that there are. */
    boolean knows(int wanted) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!nearest[i].gone) {
                distances[kept] = distances[i];
                nearest[kept++] = nearest[i];
            }
        }
        count = kept;
        return count >= wanted || horizon == Float.POSITIVE_INFINITY;
    }

    /** Lets go of the neighbours, or entries that have left would keep each other alive. */
    void leave() {
        gone = true;
        Arrays.fill(nearest, this);
    }

    double meanDistance(int wanted) {
        int used = Math.min(wanted, count);
        double sum = 0;
        for (int i = 0; i < used; i++) {
            sum += distances[i];
        }
        return sum / Math.max(1, used);
    }
}
