package org.clew.plugins.neat;

import static java.util.Objects.requireNonNull;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.clew.api.world.Policy;
import org.clew.kernels.Activations;
import org.jspecify.annotations.Nullable;

/**
 * The networks of one group of lanes. It holds every link that any of them has, with weight 0 in the lanes that lack it.
 * Adding 0 changes no sum, so a network answers the same in any company.
 */
final class Circuit {
    /** Two vectors at the least, since one sum alone waits on each addition. */
    static final int LANES = 2 * Policy.LANE_GROUP;
    /** The slope of Stanley and Miikkulainen's sigmoid. */
    private static final float SLOPE = 4.924273f;

    private final Nodes nodes;
    private final @Nullable Wiring[] wirings = new @Nullable Wiring[LANES];
    private boolean stale;

    /** A row of lanes for each node. */
    private float[] values;

    private float[] sums = {};
    /** For each link, where its source's row starts, and a row of weights. */
    private int[] sources = {};

    private float[] weights = {};
    /** For each output and hidden node, the index after its last link. */
    private int[] ends = {};

    private int[] keys = {};

    Circuit(Nodes nodes) {
        this.nodes = nodes;
        values = new float[nodes.firstHidden() * LANES];
        Arrays.fill(values, 0, LANES, 1);
    }

    /** Puts a network in a lane, with all its nodes at 0. */
    void load(int lane, Wiring wiring) {
        if (wiring.rows() * LANES > values.length) {
            values = Arrays.copyOf(values, wiring.rows() * LANES);
        }
        for (int at = nodes.firstOutput() * LANES + lane; at < values.length; at += LANES) {
            values[at] = 0;
        }
        Wiring old = wirings[lane];
        wirings[lane] = wiring;
        if (old == null || old.rows() != wiring.rows() || !Arrays.equals(old.keys(), wiring.keys())) {
            stale = true;
        } else if (!stale) {
            weigh(lane, wiring);
        }
    }

    void copy(int lane, Circuit other, int otherLane) {
        Wiring wiring = requireNonNull(other.wirings[otherLane]);
        float[] memory = other.memory(otherLane);
        load(lane, wiring);
        for (int i = 0; i < memory.length; i++) {
            values[(nodes.firstOutput() + i) * LANES + lane] = memory[i];
        }
    }

    /** The values of a lane's outputs and hidden nodes. */
    float[] memory(int lane) {
        float[] memory = new float[requireNonNull(wirings[lane]).rows() - nodes.firstOutput()];
        for (int i = 0; i < memory.length; i++) {
            memory[i] = values[(nodes.firstOutput() + i) * LANES + lane];
        }
        return memory;
    }

    /** Takes one step in so many lanes. Signals lie in tables of {@code lanes}, where these begin at {@code first}. */
    void act(float[] inputs, float[] outputs, int first, int count, int lanes) {
        if (stale) {
            rewire();
        }
        for (int lane = 0; lane < count; lane += WIDTH) {
            copyRows(inputs, first + lane, lanes, values, LANES + lane, LANES, nodes.inputs());
        }
        for (int lane = 0; lane < count; lane += 2 * WIDTH) {
            sum(lane);
        }
        int firstOutput = nodes.firstOutput() * LANES;
        Activations.sigmoid(sums, values, firstOutput, sums.length, SLOPE);
        for (int lane = 0; lane < count; lane += WIDTH) {
            copyRows(values, firstOutput + lane, LANES, outputs, first + lane, lanes, nodes.outputs());
        }
    }

    private static void copyRows(float[] from, int start, int stride, float[] to, int toStart, int toStride, int rows) {
        for (int row = 0; row < rows; row++) {
            FloatVector.fromArray(FLOATS, from, start + row * stride).intoArray(to, toStart + row * toStride);
        }
    }

    private void sum(int lane) {
        int link = 0;
        for (int node = 0; node < ends.length; node++) {
            FloatVector a = FloatVector.zero(FLOATS);
            FloatVector b = a;
            for (int end = ends[node]; link < end; link++) {
                int source = sources[link] + lane;
                int weight = link * LANES + lane;
                a = a.add(FloatVector.fromArray(FLOATS, values, source).mul(FloatVector.fromArray(FLOATS, weights, weight)));
                b = b.add(FloatVector.fromArray(FLOATS, values, source + WIDTH)
                        .mul(FloatVector.fromArray(FLOATS, weights, weight + WIDTH)));
            }
            a.intoArray(sums, node * LANES + lane);
            b.intoArray(sums, node * LANES + lane + WIDTH);
        }
    }

    private void rewire() {
        stale = false;
        int rows = nodes.firstHidden();
        keys = new int[0];
        for (Wiring wiring : wirings) {
            if (wiring != null) {
                rows = Math.max(rows, wiring.rows());
                keys = union(keys, wiring.keys());
            }
        }
        ends = new int[rows - nodes.firstOutput()];
        sums = new float[ends.length * LANES];
        sources = new int[keys.length];
        for (int link = 0; link < keys.length; link++) {
            sources[link] = Wiring.source(keys[link]) * LANES;
            ends[Wiring.target(keys[link]) - nodes.firstOutput()] = link + 1;
        }
        weights = new float[keys.length * LANES];
        for (int lane = 0; lane < LANES; lane++) {
            if (wirings[lane] instanceof Wiring wiring) {
                weigh(lane, wiring);
            }
        }
    }

    private void weigh(int lane, Wiring wiring) {
        int link = 0;
        for (int own = 0; own < wiring.keys().length; own++) {
            while (keys[link] != wiring.keys()[own]) {
                link++;
            }
            weights[link * LANES + lane] = wiring.weights()[own];
        }
    }

    private static int[] union(int[] some, int[] others) {
        int[] all = new int[some.length + others.length];
        int count = 0;
        int other = 0;
        for (int key : some) {
            for (; other < others.length && others[other] <= key; other++) {
                all[count] = others[other];
                count += others[other] < key ? 1 : 0;
            }
            all[count++] = key;
        }
        System.arraycopy(others, other, all, count, others.length - other);
        return Arrays.copyOf(all, count + others.length - other);
    }
}
