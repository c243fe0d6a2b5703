package org.clew.plugins.grid;

import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;

/** What can be seen from each cell of some mazes, whichever way the agent faces, in one table. */
final class Atlas {
    /** A cell's entry: the bits of the floats for its bearing and its free cells up, right, down and left, then its distance. */
    static final int ENTRY = 6;

    static final int FREE = 1;
    static final int DISTANCE = 5;

    final List<Maze> mazes;
    final int[] table;
    private final int[] firstEntries;
    private final Scale scale;

    Atlas(List<Maze> mazes, Bearings bearings, Scale scale) {
        this.mazes = List.copyOf(mazes);
        this.scale = scale;
        firstEntries = new int[mazes.size() + 1];
        for (int i = 0; i < mazes.size(); i++) {
            firstEntries[i + 1] =
                    Math.addExact(firstEntries[i], ENTRY * maze(i).size().cells());
        }
        table = new int[firstEntries[mazes.size()]];
        for (int i = 0; i < mazes.size(); i++) {
            chart(maze(i), bearings.in(maze(i)), firstEntries[i]);
        }
    }

    CellMaze maze(int index) {
        return (CellMaze) mazes.get(index);
    }

    int firstEntry(int maze) {
        return firstEntries[maze];
    }

    /** Passages are counted toward the top left in one sweep, and toward the bottom right in the sweep back. */
    private void chart(CellMaze maze, float[] bearings, int first) {
        int width = maze.size().width();
        byte[] openings = maze.openings();
        int[] vertical = new int[width];
        for (int row = 0; row < openings.length; row += width) {
            for (int x = 0, run = 0; x < width; x++) {
                int at = first + ENTRY * (row + x);
                vertical[x] = (vertical[x] + 1) * (openings[row + x] & 1);
                run = (run + 1) * (openings[row + x] >> 3 & 1);
                table[at] = Float.floatToRawIntBits(bearings[row + x]);
                table[at + FREE] = free(vertical[x]);
                table[at + FREE + 3] = free(run);
                table[at + DISTANCE] = maze.distance(row + x);
            }
        }
        for (int row = openings.length - width; row >= 0; row -= width) {
            for (int x = width - 1, run = 0; x >= 0; x--) {
                int at = first + ENTRY * (row + x);
                vertical[x] = (vertical[x] + 1) * (openings[row + x] >> 2 & 1);
                run = (run + 1) * (openings[row + x] >> 1 & 1);
                table[at + FREE + 2] = free(vertical[x]);
                table[at + FREE + 1] = free(run);
            }
        }
    }

    private int free(int cells) {
        return Float.floatToRawIntBits(scale.free(cells));
    }
}
