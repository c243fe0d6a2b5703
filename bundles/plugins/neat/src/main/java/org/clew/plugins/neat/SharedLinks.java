package org.clew.plugins.neat;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;

/**
 * Every link that any lane of a {@link Circuit} has, in the order of their keys, with weight 0 in the lanes that lack it.
 * Adding 0 changes no sum.
 */
final class SharedLinks {
    private static final int LANES = Circuit.LANES;
    /** Links that no lane has any more are dropped once they are more than one in so many. */
    private static final int SLACK = 8;

    private int count;
    private int[] keys = {};
    /** A bit for each lane that has the link. */
    private int[] users = {};
    /** A row of lanes for each link. */
    private float[] weights = {};

    void load(int lane, Wiring wiring) {
        int[] wanted = wiring.keys();
        int own = 0;
        int unused = 0;
        for (int link = 0; link < count || own < wanted.length; link++) {
            if (own < wanted.length && (link == count || wanted[own] < keys[link])) {
                insert(link, wanted[own]);
            }
            boolean used = own < wanted.length && wanted[own] == keys[link];
            weights[link * LANES + lane] = used ? wiring.weights()[own++] : 0;
            users[link] = (users[link] & ~(1 << lane)) | ((used ? 1 : 0) << lane);
            unused += users[link] == 0 ? 1 : 0;
        }
        if (unused * SLACK > count) {
            dropUnused();
        }
    }

    /** Sums the links into each of a range of rows, for two vectors of lanes. The first row's sums come first. */
    void sum(float[] values, float[] sums, int fromRow, int toRow, int lane) {
        int link = 0;
        for (int row = fromRow; row < toRow; row++) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            for (int end = Wiring.firstKey(row + 1); link < count && keys[link] < end; link++) {
                int source = Wiring.source(keys[link]) * LANES + lane;
                int weight = link * LANES + lane;
                a = FloatVector.fromArray(FLOATS, values, source)
                        .mul(FloatVector.fromArray(FLOATS, weights, weight))
                        .add(a);
                b = FloatVector.fromArray(FLOATS, values, source + WIDTH)
                        .mul(FloatVector.fromArray(FLOATS, weights, weight + WIDTH))
                        .add(b);
            }
            a.intoArray(sums, (row - fromRow) * LANES + lane);
            b.intoArray(sums, (row - fromRow) * LANES + lane + WIDTH);
        }
    }

    private void insert(int link, int key) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count + 1);
            users = Arrays.copyOf(users, keys.length);
            weights = Arrays.copyOf(weights, keys.length * LANES);
        }
        shift(link, link + 1, count++ - link);
        keys[link] = key;
        users[link] = 0;
        Arrays.fill(weights, link * LANES, (link + 1) * LANES, 0);
    }

    private void dropUnused() {
        int kept = 0;
        for (int link = 0; link < count; link++) {
            if (users[link] != 0) {
                shift(link, kept++, 1);
            }
        }
        count = kept;
    }

    private void shift(int from, int to, int length) {
        System.arraycopy(keys, from, keys, to, length);
        System.arraycopy(users, from, users, to, length);
        System.arraycopy(weights, from * LANES, weights, to * LANES, length * LANES);
    }
}
