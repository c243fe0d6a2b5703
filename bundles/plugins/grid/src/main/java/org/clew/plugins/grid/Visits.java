package org.clew.plugins.grid;

import static org.clew.kernels.Lanes.INTS;
import static org.clew.plugins.grid.Crowd.LANES;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import org.clew.kernels.Lanes;

/**
 * An int for each lane and cell, in which the {@link Senses} keep counts or compasses. Counts are cleared after each attempt,
 * which costs only as much as the rows that it walked in. Compasses need no clearing.
 */
final class Visits {
    /** Beyond this many ints in all, fewer lanes are used. */
    private static final int MAX_SIZE = 1 << 24;

    /** A margin lets every cell have four neighbours. */
    int[] table = {};

    private final int[] origins = new int[LANES];

    /** The range of the places that each lane's agent has entered. */
    private final int[] lowest = new int[LANES];

    private final int[] highest = new int[LANES];
    private boolean holdsCounts;

    /** Makes room for any of these mazes while no attempt runs, and gives the number of lanes that it can serve. */
    int prepare(Atlas atlas, int attempts, boolean forCounts) {
        int margin = 0;
        int cells = 0;
        for (int i = 0; i < atlas.mazes.size(); i++) {
            margin = Math.max(margin, atlas.maze(i).size().width());
            cells = Math.max(cells, atlas.maze(i).size().cells());
        }
        int lanes = Math.clamp(Math.min(attempts, MAX_SIZE / Math.max(1, cells + margin)), 1, LANES);
        int places = margin + lanes * (cells + margin);
        if (table.length < places || (forCounts && !holdsCounts)) {
            table = new int[places];
        }
        holdsCounts = forCounts;
        for (int lane = 0; lane < lanes; lane++) {
            origins[lane] = margin + lane * (cells + margin);
        }
        return lanes;
    }

    /** Begins an attempt at a start cell, and gives the place of its maze's first cell. */
    int begin(int lane, int start) {
        lowest[lane] = origins[lane] + start;
        highest[lane] = lowest[lane];
        return origins[lane];
    }

    /** Notes where the agents are after a step. */
    void follow(Crowd crowd, int running) {
        if (holdsCounts) {
            for (int lane = 0; lane < running; lane += Lanes.WIDTH) {
                IntVector place = IntVector.fromArray(INTS, crowd.figures, Crowd.PLACE + lane);
                place.min(IntVector.fromArray(INTS, lowest, lane)).intoArray(lowest, lane);
                place.max(IntVector.fromArray(INTS, highest, lane)).intoArray(highest, lane);
            }
        }
    }

    void forget(int lane) {
        if (holdsCounts) {
            Arrays.fill(table, lowest[lane], highest[lane] + 1, 0);
        }
    }

    void move(int from, int to) {
        origins[to] = origins[from];
        lowest[to] = lowest[from];
        highest[to] = highest[from];
    }
}
