package org.clew.plugins.trees;

import org.clew.api.world.Policy;

/** Walks one tree in each lane. */
final class TreePolicy implements Policy<Tree> {
    private final Table[] tables;

    TreePolicy(int lanes) {
        tables = new Table[lanes];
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
        for (int lane = 0; lane < running; lane++) {
            tables[lane].decide(inputs, outputs, lane, tables.length);
        }
    }
}
