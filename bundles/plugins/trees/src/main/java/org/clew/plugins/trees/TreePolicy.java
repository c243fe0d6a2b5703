package org.clew.plugins.trees;

import org.clew.api.world.Policy;

/**
 * Walks one {@link Table} in each lane. All lanes go down a level together, by arithmetic on sign bits, so the processor
 * has no branch to mispredict and can overlap the lanes' loads.
 */
final class TreePolicy implements Policy<Tree> {
    private final int[][] tables;
    private final int[] links;

    /** The lanes that have not reached a leaf. */
    private final int[] walking;

    private final int outputCount;

    TreePolicy(int lanes, int outputCount) {
        this.tables = new int[lanes][];
        this.links = new int[lanes];
        this.walking = new int[lanes];
        this.outputCount = outputCount;
    }

    @Override
    public void begin(int lane, Tree genome, long seed) {
        tables[lane] = genome.table();
    }

    @Override
    public void move(int from, int to) {
        tables[to] = tables[from];
    }

    @Override
    public void act(float[] inputs, float[] outputs, int running) {
        int count = 0;
        for (int lane = 0; lane < running; lane++) {
            count = follow(lane, tables[lane][0], count);
        }
        while (count > 0) {
            count = descend(inputs, count);
        }
        for (int output = 0; output < outputCount; output++) {
            for (int lane = 0; lane < running; lane++) {
                outputs[output * tables.length + lane] = Float.intBitsToFloat(tables[lane][~links[lane] + output]);
            }
        }
    }

    private int descend(float[] inputs, int count) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            int lane = walking[i];
            int[] table = tables[lane];
            int test = links[lane];
            float input = inputs[table[test + Table.INPUT] * tables.length + lane];
            int above = Float.floatToRawIntBits(Float.intBitsToFloat(table[test + Table.THRESHOLD]) - input) >>> 31;
            left = follow(lane, table[test + Table.LOW + above], left);
        }
        return left;
    }

    /** Gives the number of lanes still walking, which counts this one unless the link leads to a leaf. */
    private int follow(int lane, int link, int count) {
        links[lane] = link;
        walking[count] = lane;
        return count + (~link >>> 31);
    }
}
