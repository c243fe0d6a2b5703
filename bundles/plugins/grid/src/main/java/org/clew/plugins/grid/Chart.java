package org.clew.plugins.grid;

import org.clew.api.maze.CellMaze;

/**
 * What can be seen from each cell of a maze, whichever way the agent faces.
 *
 * @param bearings the angle from up to the goal, for each cell
 * @param free the free cells up, right, down and left, four for each cell
 */
record Chart(CellMaze maze, float[] bearings, float[] free) {

    static Chart of(CellMaze maze, Bearings bearings, Scale scale) {
        int width = maze.size().width();
        int cells = maze.size().cells();
        byte[] openings = maze.openings();
        float[] free = new float[4 * cells];
        int[] vertical = new int[width];
        // Passages are counted toward the top left in one sweep, and toward the bottom right in the sweep back.
        for (int row = 0; row < cells; row += width) {
            for (int x = 0, run = 0; x < width; x++) {
                int cell = row + x;
                vertical[x] = (vertical[x] + 1) * (openings[cell] & 1);
                run = (run + 1) * (openings[cell] >> 3 & 1);
                free[4 * cell] = scale.free(vertical[x]);
                free[4 * cell + 3] = scale.free(run);
            }
        }
        for (int row = cells - width; row >= 0; row -= width) {
            for (int x = width - 1, run = 0; x >= 0; x--) {
                int cell = row + x;
                vertical[x] = (vertical[x] + 1) * (openings[cell] >> 2 & 1);
                run = (run + 1) * (openings[cell] >> 1 & 1);
                free[4 * cell + 2] = scale.free(vertical[x]);
                free[4 * cell + 1] = scale.free(run);
            }
        }
        return new Chart(maze, bearings.in(maze), free);
    }
}
