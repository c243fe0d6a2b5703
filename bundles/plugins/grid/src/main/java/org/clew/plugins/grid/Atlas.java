package org.clew.plugins.grid;

import static org.clew.plugins.grid.Crowd.QUARTER;

import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;

/** What can be seen from each cell of some mazes, whichever way the agent faces, in one table. */
final class Atlas {
    /** A cell's entry: the bits of its bearing, the compass (see {@link Crowd}) of its free cells, and its distance. */
    static final int ENTRY = 3;

    static final int FREE = 1;
    static final int DISTANCE = 2;

    /** A compass counts no more free cells than this, which is beyond where normalised inputs stop changing. */
    private static final int MOST_FREE = 64;

    final List<Maze> mazes;
    final int[] table;

    /** Whether every maze has one goal, and exactly one path from each cell to it. */
    final boolean isPerfect;

    private final int[] firstEntries;

    Atlas(List<Maze> mazes, Bearings bearings) {
        this.mazes = List.copyOf(mazes);
        firstEntries = new int[mazes.size() + 1];
        for (int i = 0; i < mazes.size(); i++) {
            firstEntries[i + 1] =
                    Math.addExact(firstEntries[i], ENTRY * maze(i).size().cells());
        }
        table = new int[firstEntries[mazes.size()]];
        boolean perfect = true;
        for (int i = 0; i < mazes.size(); i++) {
            chart(maze(i), bearings.in(maze(i)), firstEntries[i]);
            perfect = perfect && isPerfect(maze(i));
        }
        isPerfect = perfect;
    }

    CellMaze maze(int index) {
        return (CellMaze) mazes.get(index);
    }

    int firstEntry(int maze) {
        return firstEntries[maze];
    }

    /** The free cells to a side of an entry's cell, however many. The stride is that from cell to cell on that side. */
    int freeCells(int entry, int side, int stride) {
        int cells = 0;
        for (int at = entry + FREE; ; at += ENTRY * MOST_FREE * stride) {
            int more = (byte) (table[at] >> (side * QUARTER));
            cells += more;
            if (more < MOST_FREE) {
                return cells;
            }
        }
    }

    /** Passages are counted toward the top left in one sweep, and toward the bottom right in the sweep back. */
    private void chart(CellMaze maze, float[] bearings, int first) {
        int width = maze.size().width();
        byte[] openings = maze.openings();
        int[] vertical = new int[width];
        for (int row = 0; row < openings.length; row += width) {
            for (int x = 0, run = 0; x < width; x++) {
                int at = first + ENTRY * (row + x);
                vertical[x] = longer(vertical[x], openings[row + x]);
                run = longer(run, openings[row + x] >> 3);
                table[at] = Float.floatToRawIntBits(bearings[row + x]);
                table[at + FREE] = vertical[x] | run << (3 * QUARTER);
                table[at + DISTANCE] = maze.distance(row + x);
            }
        }
        for (int row = openings.length - width; row >= 0; row -= width) {
            for (int x = width - 1, run = 0; x >= 0; x--) {
                vertical[x] = longer(vertical[x], openings[row + x] >> 2);
                run = longer(run, openings[row + x] >> 1);
                table[first + ENTRY * (row + x) + FREE] |= vertical[x] << (2 * QUARTER) | run << QUARTER;
            }
        }
    }

    /** A run of free cells grows by one if the lowest bit says that the side is open, and else ends. */
    private static int longer(int run, int open) {
        return Math.min(run + 1, MOST_FREE) & -(open & 1);
    }

    /** Cells that all lead to one goal have no loops if they have no more passages than that needs. */
    private static boolean isPerfect(CellMaze maze) {
        byte[] openings = maze.openings();
        int sides = 0;
        for (int cell = 0; cell < openings.length; cell++) {
            if (maze.distance(cell) == CellMaze.UNREACHABLE) {
                return false;
            }
            sides += Integer.bitCount(openings[cell]);
        }
        return maze.goals().length == 1 && sides == 2 * (openings.length - 1);
    }
}
