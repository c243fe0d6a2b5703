package org.clew.plugins.grid;

import static org.clew.plugins.grid.Crowd.LANES;

import java.util.Arrays;

/** How often each lane's agent has entered each cell. Forgetting costs only as much as the rows that it walked in. */
final class Visits {
    /** Beyond this many counts in all, fewer lanes are used. */
    private static final int MAX_SIZE = 1 << 24;

    private final Scale scale;
    private final int[] origins = new int[LANES];

    /** A count for each cell. A margin lets every cell have four neighbours. */
    private int[] table = {};

    Visits(Scale scale) {
        this.scale = scale;
    }

    /** Makes room for any of these mazes while no attempt runs, and gives the number of lanes that it can serve. */
    int prepare(Atlas atlas, int attempts) {
        int margin = 0;
        int cells = 0;
        for (int i = 0; i < atlas.mazes.size(); i++) {
            margin = Math.max(margin, atlas.maze(i).size().width());
            cells = Math.max(cells, atlas.maze(i).size().cells());
        }
        int lanes = Math.clamp(Math.min(attempts, MAX_SIZE / Math.max(1, cells + margin)), 1, LANES);
        if (table.length < margin + lanes * (cells + margin)) {
            table = new int[margin + lanes * (cells + margin)];
        }
        for (int lane = 0; lane < lanes; lane++) {
            origins[lane] = margin + lane * (cells + margin);
        }
        return lanes;
    }

    /**
     * Counts a visit in some lanes, and lets their agents see the visits up, right, down and left. Each array's last and
     * first places come first, so that the JIT compiler drops the bounds checks of those between.
     */
    void enter(long lanes, Walks walks, float[] view) {
        countAndLook(lanes, walks.figures, table, view, scale);
    }

    /** Given its arrays as parameters, the JIT compiler finds registers for more of the loop. */
    private static void countAndLook(long lanes, int[] figures, int[] seen, float[] view, Scale scale) {
        for (long rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Long.numberOfTrailingZeros(rest);
            int here = figures[Walks.VISIT + lane];
            int row = figures[Walks.WIDTH + lane];
            float up = scale.visits(seen[here - row]);
            float down = scale.visits(seen[here + row]);
            float left = scale.visits(seen[here - 1]);
            float right = scale.visits(seen[here + 1]);
            seen[here] = scale.oneMore(seen[here]);
            view[Crowd.VISITS + 3 * LANES + lane] = left;
            view[Crowd.VISITS + lane] = up;
            view[Crowd.VISITS + LANES + lane] = right;
            view[Crowd.VISITS + 2 * LANES + lane] = down;
        }
    }

    void forget(int lane, Walks walks) {
        Arrays.fill(table, origins[lane] + walks.lowestCell(lane), origins[lane] + walks.highestCell(lane) + 1, 0);
    }

    int origin(int lane) {
        return origins[lane];
    }

    void move(int from, int to) {
        origins[to] = origins[from];
    }
}
