package org.clew.plugins.novelty;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.clew.api.world.Policy;

/** Behaviours in numbered slots. Each lies in one lane of a block, so that distances are summed in one order at any width. */
final class Points {
    /** An archive outgrows the processor's cache, so each pass over it serves several behaviours. */
    static final int AT_ONCE = 4;

    private static final int BLOCK = Policy.LANE_GROUP;

    private final int length;
    private final List<float[]> blocks = new ArrayList<>();
    private float[][] distances = new float[AT_ONCE][0];

    Points(int length) {
        this.length = length;
    }

    void put(int slot, float[] behaviour) {
        while (slot >= blocks.size() * BLOCK) {
            blocks.add(new float[length * BLOCK]);
        }
        float[] block = blocks.get(slot / BLOCK);
        for (int i = 0; i < length; i++) {
            block[i * BLOCK + slot % BLOCK] = behaviour[i];
        }
    }

    /** For each of at most {@link #AT_ONCE} behaviours, the mean absolute difference to each slot. The next call overwrites them. */
    float[][] distancesTo(List<float[]> behaviours) {
        if (distances[0].length < blocks.size() * BLOCK) {
            distances = new float[AT_ONCE][2 * blocks.size() * BLOCK];
        }
        float[][] padded = new float[AT_ONCE][];
        Arrays.setAll(padded, row -> behaviours.get(row % behaviours.size()));
        for (int slot = 0; slot < blocks.size() * BLOCK; slot += WIDTH) {
            measure(blocks.get(slot / BLOCK), slot, padded);
        }
        return distances;
    }

    private void measure(float[] block, int slot, float[][] behaviours) {
        int lane = slot % BLOCK;
        FloatVector first = FloatVector.zero(FLOATS);
        FloatVector second = first;
        FloatVector third = first;
        FloatVector fourth = first;
        for (int i = 0; i < length; i++) {
            FloatVector values = FloatVector.fromArray(FLOATS, block, i * BLOCK + lane);
            first = values.sub(behaviours[0][i]).abs().add(first);
            second = values.sub(behaviours[1][i]).abs().add(second);
            third = values.sub(behaviours[2][i]).abs().add(third);
            fourth = values.sub(behaviours[3][i]).abs().add(fourth);
        }
        float count = Math.max(1, length);
        first.div(count).intoArray(distances[0], slot);
        second.div(count).intoArray(distances[1], slot);
        third.div(count).intoArray(distances[2], slot);
        fourth.div(count).intoArray(distances[3], slot);
    }
}
