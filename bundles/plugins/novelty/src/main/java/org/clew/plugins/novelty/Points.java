package org.clew.plugins.novelty;

import static org.clew.kernels.Lanes.FLOATS;
import static org.clew.kernels.Lanes.WIDTH;

import java.util.ArrayList;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.clew.api.world.Policy;

/** Behaviours in numbered slots. Each lies in one lane of a block, so that distances are summed in one order at any width. */
final class Points {
    private static final int BLOCK = Policy.LANE_GROUP;

    private final int length;
    private final List<float[]> blocks = new ArrayList<>();
    private float[] distances = {};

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

    /** The mean absolute difference to each slot. The next call overwrites it. */
    float[] distancesTo(float[] behaviour) {
        if (distances.length < blocks.size() * BLOCK) {
            distances = new float[2 * blocks.size() * BLOCK];
        }
        for (int slot = 0; slot < blocks.size() * BLOCK; slot += WIDTH) {
            measure(blocks.get(slot / BLOCK), slot, behaviour);
        }
        return distances;
    }

    private void measure(float[] block, int slot, float[] behaviour) {
        int lane = slot % BLOCK;
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int i = 0; i < behaviour.length; i++) {
            sum = FloatVector.fromArray(FLOATS, block, i * BLOCK + lane)
                    .sub(behaviour[i])
                    .abs()
                    .add(sum);
        }
        sum.div(Math.max(1, length)).intoArray(distances, slot);
    }
}
