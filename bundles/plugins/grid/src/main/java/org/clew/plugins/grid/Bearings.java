package org.clew.plugins.grid;

import java.util.HashMap;
import java.util.Map;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Size;

/** The angles to the goal. They are slow to compute, but most mazes share them with many others. */
final class Bearings {
    private static final int MAX_KEPT = 8;

    private final Scale scale;
    private final Map<Target, float[]> kept = new HashMap<>();

    private record Target(Size size, double x, double y) {}

    Bearings(Scale scale) {
        this.scale = scale;
    }

    /** For each cell, the angle from up to the centroid of the goals: positive to the right, and a half turn at most. */
    float[] in(CellMaze maze) {
        Size size = maze.size();
        int[] goals = maze.goals();
        double x = 0;
        double y = 0;
        for (int goal : goals) {
            x += size.x(goal);
            y += size.y(goal);
        }
        if (kept.size() > MAX_KEPT) {
            kept.clear();
        }
        return kept.computeIfAbsent(new Target(size, x / goals.length, y / goals.length), this::compute);
    }

    private float[] compute(Target target) {
        Size size = target.size();
        float[] bearings = new float[size.cells()];
        for (int cell = 0; cell < bearings.length; cell++) {
            double radians = StrictMath.atan2(target.x() - size.x(cell), size.y(cell) - target.y());
            bearings[cell] = (float) (radians / Math.PI * scale.halfTurn);
        }
        return bearings;
    }
}
