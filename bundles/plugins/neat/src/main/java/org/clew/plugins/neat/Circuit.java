package org.clew.plugins.neat;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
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
    private final int first;
    private final int lanes;
    private final SharedLinks links;
    private final @Nullable Wiring[] wirings = new @Nullable Wiring[LANES];
    /** A row of lanes for each node. Those of the inputs stay empty, since inputs are read where they lie. */
    private float[] values;

    private float[] sums = {};
    /** The rows of the largest network, or 0 if they must be counted again. */
    private int rows;

    /** Signals lie in tables of {@code lanes}, where this group begins at {@code first}. */
    Circuit(Nodes nodes, int first, int lanes) {
        this.nodes = nodes;
        this.first = first;
        this.lanes = lanes;
        links = new SharedLinks(nodes, first, lanes);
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

    /** Takes one step in so many lanes. The inputs of all {@link #LANES} are read. */
    void act(float[] inputs, float[] outputs, int count) {
        if (rows == 0) {
            countRows();
        }
        for (int lane = 0; lane < count; lane += SharedLinks.AT_ONCE) {
            links.sum(inputs, values, sums, rows, lane);
        }
        int firstOutput = nodes.firstOutput() * LANES;
        Activations.sigmoid(sums, values, firstOutput, rows * LANES - firstOutput, SLOPE);
        for (int output = 0; output < nodes.outputs(); output++) {
            System.arraycopy(values, firstOutput + output * LANES, outputs, output * lanes + first, count);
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
