package org.clew.plugins.robot;

import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;

/**
 * Follows one ray from cell to cell, for the few that a {@link Fan} cannot settle. Walls include their ends, so a ray
 * stops at any post that has one. All lengths are in cells.
 *
 * @param x from the cell's left side
 * @param y from the cell's top
 */
record RayWalk(CellMaze maze, int cell, double x, double y) {
    /** Nearer than this counts as touching. It covers the rounding of places and directions. */
    private static final double TOUCH = 1e-6;

    /** The distance to the first wall in a direction of length 1, or the reach if that is less. */
    double cast(double dx, double dy, double reach) {
        Heading sideways = dx < 0 ? Heading.LEFT : Heading.RIGHT;
        Heading upright = dy < 0 ? Heading.UP : Heading.DOWN;
        int column = 0;
        int row = 0;
        while (true) {
            int here = cell + maze.size().cell(column, row);
            double toColumn = dx == 0 ? reach : (column + (dx < 0 ? 0 : 1) - x) / dx;
            double toRow = dy == 0 ? reach : (row + (dy < 0 ? 0 : 1) - y) / dy;
            Heading side = toColumn < toRow ? sideways : upright;
            double distance = Math.max(0, Math.min(toColumn, toRow));
            if (distance >= reach) {
                return reach;
            }
            if (!maze.isOpen(here, side) || touchesPost(x + distance * dx, y + distance * dy)) {
                return distance;
            }
            column += side.dx();
            row += side.dy();
        }
    }

    private boolean touchesPost(double atX, double atY) {
        int column = (int) Math.round(atX);
        int row = (int) Math.round(atY);
        return Math.abs(atX - column) < TOUCH
                && Math.abs(atY - row) < TOUCH
                && Surroundings.arms(
                                maze, maze.size().x(cell) + column, maze.size().y(cell) + row)
                        != 0;
    }
}
