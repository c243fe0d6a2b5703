package org.clew.plugins.grid;

import org.clew.api.maze.Size;

/** How often one agent has entered each cell. Forgetting costs only as much as the walk did. */
final class Visits {
    /** As inputs, with a margin of one row at each end, so that every cell has four neighbours to read. */
    private float[] inputs = new float[0];

    private int[] counts = new int[0];
    private int[] trail = new int[1];
    private int trailLength;
    private int width;

    void forget(Size size) {
        for (int i = 0; i < trailLength; i++) {
            counts[trail[i]] = 0;
            inputs[trail[i] + width] = 0;
        }
        trailLength = 0;
        width = size.width();
        if (counts.length < size.cells() || inputs.length < size.cells() + 2 * width) {
            counts = new int[size.cells()];
            trail = new int[size.cells() + 1];
            inputs = new float[size.cells() + 2 * width];
        }
    }

    /** Counts a visit, and writes the visits up, right, down and left into one lane of four rows. */
    void enter(int cell, Scale scale, float[] around, int lane) {
        int count = ++counts[cell];
        trail[trailLength] = cell;
        // Adds 1 on a first visit, without a branch that could not be predicted.
        trailLength += (count - 2) >>> 31;
        int here = cell + width;
        inputs[here] = scale.visits(count);
        around[lane] = inputs[cell];
        around[lane + Crowd.LANES] = inputs[here + 1];
        around[lane + 2 * Crowd.LANES] = inputs[here + width];
        around[lane + 3 * Crowd.LANES] = inputs[here - 1];
    }
}
