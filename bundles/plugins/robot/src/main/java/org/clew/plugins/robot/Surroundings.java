package org.clew.plugins.robot;

import java.util.Arrays;
import java.util.List;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;

/**
 * What can be seen and touched from a cell, as a few words that are worked out on the first visit.
 *
 * <p>A ray runs mostly along one compass direction, its <em>axis</em>, and drifts to one side of it. For each of these
 * eight octants one word has the walls across the axis and one has the walls along it, on the drift's side. Bit {@code 5a +
 * d} stands for the cell that is {@code a} cells along the axis and {@code d} cells toward the drift.
 */
final class Surroundings {
    static final int COLUMNS = 6;
    static final int ROWS = 5;

    /** The first of the words for walls across the axis: east, south, west and north, drifting right, then left. */
    static final int ACROSS = 0;
    /** The same for walls along the axis. */
    static final int ALONG = 8;
    /** The walls that meet at the cell's corners, four bits each: top left, top right, bottom left, bottom right. */
    static final int POSTS = 16;
    /** The cells from here to the nearest goal, to the right and down. */
    static final int GOAL_X = 17;

    static final int GOAL_Y = 18;
    static final int WORDS = 19;

    static final int ARM_UP = 1;
    static final int ARM_RIGHT = 2;
    static final int ARM_DOWN = 4;
    static final int ARM_LEFT = 8;

    /** More cells than this share their places in the cache. */
    private static final int MAX_CACHED = 1 << 15;

    private List<Maze> mazes = List.of();
    private long[] firstCells = {0};
    private long[] keys = {};
    private int[] words = {};

    void survey(List<Maze> all) {
        if (all.equals(mazes)) {
            return;
        }
        mazes = all;
        firstCells = new long[all.size() + 1];
        for (int maze = 0; maze < all.size(); maze++) {
            firstCells[maze + 1] = firstCells[maze] + maze(maze).size().cells();
        }
        int places = (int) Math.min(MAX_CACHED, 2 * Long.highestOneBit(firstCells[all.size()]));
        if (places > keys.length) {
            keys = new long[places];
            words = new int[places * WORDS];
        }
        Arrays.fill(keys, -1);
    }

    CellMaze maze(int maze) {
        return (CellMaze) mazes.get(maze);
    }

    /** Writes a cell's words into a table that has them for each lane in turn. */
    void copy(int maze, int cell, int[] table, int lane) {
        long key = firstCells[maze] + cell;
        int place = (int) key & (keys.length - 1);
        if (keys[place] != key) {
            keys[place] = key;
            describe(maze(maze), cell, place * WORDS);
        }
        System.arraycopy(words, place * WORDS, table, lane * WORDS, WORDS);
    }

    /** The walls that meet at a post, by its column and row. Walls beyond the maze do not count. */
    static int arms(CellMaze maze, int x, int y) {
        boolean up = isWall(maze, x - 1, y - 1, Heading.RIGHT) || isWall(maze, x, y - 1, Heading.LEFT);
        boolean down = isWall(maze, x - 1, y, Heading.RIGHT) || isWall(maze, x, y, Heading.LEFT);
        boolean left = isWall(maze, x - 1, y - 1, Heading.DOWN) || isWall(maze, x - 1, y, Heading.UP);
        boolean right = isWall(maze, x, y - 1, Heading.DOWN) || isWall(maze, x, y, Heading.UP);
        return (up ? ARM_UP : 0) | (right ? ARM_RIGHT : 0) | (down ? ARM_DOWN : 0) | (left ? ARM_LEFT : 0);
    }

    private static boolean isWall(CellMaze maze, int x, int y, Heading side) {
        Size size = maze.size();
        return x >= 0 && y >= 0 && x < size.width() && y < size.height() && !maze.isOpen(size.cell(x, y), side);
    }

    private void describe(CellMaze maze, int cell, int at) {
        Arrays.fill(words, at, at + WORDS, 0);
        for (int octant = 0; octant < 8; octant++) {
            Heading axis = Heading.RIGHT.turn(octant);
            mark(maze, cell, axis, axis.turn(octant < 4 ? 1 : -1), 0, at + octant);
        }
        Size size = maze.size();
        int x = size.x(cell);
        int y = size.y(cell);
        for (int corner = 0; corner < 4; corner++) {
            words[at + POSTS] |= arms(maze, x + corner % 2, y + corner / 2) << (4 * corner);
        }
        int least = Integer.MAX_VALUE;
        for (int goal : maze.goals()) {
            int dx = size.x(goal) - x;
            int dy = size.y(goal) - y;
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                words[at + GOAL_X] = dx;
                words[at + GOAL_Y] = dy;
            }
        }
    }

    /** Follows every way that a ray of this octant could take, and marks the walls that end one. */
    private void mark(CellMaze maze, int cell, Heading axis, Heading drift, int bit, int at) {
        int along = bit / ROWS;
        int aside = bit % ROWS;
        if (!maze.isOpen(cell, axis)) {
            words[at + ACROSS] |= 1 << bit;
        } else if (along + 1 < COLUMNS) {
            mark(maze, cell + maze.size().stride(axis), axis, drift, bit + ROWS, at);
        }
        if (!maze.isOpen(cell, drift)) {
            words[at + ALONG] |= 1 << bit;
        } else if (aside <= along && aside + 1 < ROWS) {
            mark(maze, cell + maze.size().stride(drift), axis, drift, bit + 1, at);
        }
    }
}
