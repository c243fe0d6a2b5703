package org.clew.plugins.neat;

import static java.util.Objects.requireNonNull;
import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.clew.api.world.Policy;
import org.clew.kernels.Activations;
import org.jspecify.annotations.Nullable;

/** The networks of one group of lanes. A network answers the same in any company: see {@link SharedLinks}. */
final class Circuit {
    /** Two vectors at the least, since one sum alone waits on each addition. */
    static final int LANES = 2 * Policy.LANE_GROUP;
    /** The slope of Stanley and Miikkulainen's sigmoid. */
    private static final float SLOPE = 4.924273f;

    private final Nodes nodes;
    private final SharedLinks links = new SharedLinks();
    private final @Nullable Wiring[] wirings = new @Nullable Wiring[LANES];
    /** A row of lanes for each node. */
    private float[] values;

    private float[] sums = {};
    /** The rows of the largest network, or 0 if they must be counted again. */
    private int rows;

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
        if (!wiring.equals(wirings[lane])) {
            wirings[lane] = wiring;
            links.load(lane, wiring);
            rows = 0;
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
        if (rows == 0) {
            countRows();
        }
        for (int lane = 0; lane < count; lane += WIDTH) {
            copyRows(inputs, first + lane, lanes, values, LANES + lane, LANES, nodes.inputs());
        }
        for (int lane = 0; lane < count; lane += 2 * WIDTH) {
            links.sum(values, sums, nodes.firstOutput(), rows, lane);
        }
        int firstOutput = nodes.firstOutput() * LANES;
        Activations.sigmoid(sums, values, firstOutput, rows * LANES - firstOutput, SLOPE);
        for (int lane = 0; lane < count; lane += WIDTH) {
            copyRows(values, firstOutput + lane, LANES, outputs, first + lane, lanes, nodes.outputs());
        }
    }

    private static void copyRows(float[] from, int start, int stride, float[] to, int toStart, int toStride, int rows) {
        for (int row = 0; row < rows; row++) {
            FloatVector.fromArray(FLOATS, from, start + row * stride).intoArray(to, toStart + row * toStride);
        }
    }

    private void countRows() {
        for (Wiring wiring : wirings) {
            rows = wiring == null ? rows : Math.max(rows, wiring.rows());
        }
        if (sums.length < values.length) {
            sums = new float[values.length];
        }
    }
}
