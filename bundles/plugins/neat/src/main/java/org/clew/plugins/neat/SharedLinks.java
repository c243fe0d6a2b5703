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
    /** Each sum waits on its last addition, so up to four vectors of lanes are summed side by side. */
    static final int AT_ONCE = Math.min(Circuit.LANES, 4 * WIDTH);

    private static final int LANES = Circuit.LANES;
    /** Links that no lane has any more are dropped once they are more than one in so many. */
    private static final int SLACK = 8;

    private final int firstOutput;
    private final int first;
    private final int lanes;
    private int count;
    private int[] keys = {};
    /** A bit for each lane that has the link. */
    private int[] users = {};
    /** A row of lanes for each link. */
    private float[] weights = {};

    /** Inputs lie in a table of {@code lanes}, where these begin at {@code first}. */
    SharedLinks(Nodes nodes, int first, int lanes) {
        firstOutput = nodes.firstOutput();
        this.first = first;
        this.lanes = lanes;
    }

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

    /** Sums the links into each row from the first output's on, for {@link #AT_ONCE} lanes. That row's sums come first. */
    void sum(float[] inputs, float[] values, float[] sums, int rows, int firstLane) {
        // Where one call covers all lanes, this tells the JIT compiler so.
        int lane = firstLane & (LANES - AT_ONCE);
        int link = 0;
        for (int row = firstOutput; row < rows; row++) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            FloatVector c = a;
            FloatVector d = a;
            for (int end = Wiring.firstKey(row + 1); link < count && keys[link] < end; link++) {
                int node = Wiring.source(keys[link]);
                boolean sensed = node > Nodes.BIAS && node < firstOutput;
                float[] from = sensed ? inputs : values;
                int source = (sensed ? (node - 1) * lanes + first : node * LANES) + lane;
                int weight = link * LANES + lane;
                b = FloatVector.fromArray(FLOATS, from, source + AT_ONCE - WIDTH)
                        .mul(FloatVector.fromArray(FLOATS, weights, weight + AT_ONCE - WIDTH))
                        .add(b);
                a = FloatVector.fromArray(FLOATS, from, source)
                        .mul(FloatVector.fromArray(FLOATS, weights, weight))
                        .add(a);
                if (AT_ONCE > 2 * WIDTH) {
                    c = FloatVector.fromArray(FLOATS, from, source + WIDTH)
                            .mul(FloatVector.fromArray(FLOATS, weights, weight + WIDTH))
                            .add(c);
                    d = FloatVector.fromArray(FLOATS, from, source + 2 * WIDTH)
                            .mul(FloatVector.fromArray(FLOATS, weights, weight + 2 * WIDTH))
                            .add(d);
                }
            }
            int at = (row - firstOutput) * LANES + lane;
            b.intoArray(sums, at + AT_ONCE - WIDTH);
            a.intoArray(sums, at);
            if (AT_ONCE > 2 * WIDTH) {
                c.intoArray(sums, at + WIDTH);
                d.intoArray(sums, at + 2 * WIDTH);
            }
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
