package org.clew.plugins.formats;

import java.util.BitSet;
import org.clew.api.BadInputException;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;

/** The start and goal cells that a picture marks. */
final class Marks {
    private final BitSet goals = new BitSet();
    private int start = -1;

    /** Returns false if there is a start already. */
    boolean addStart(int cell) {
        boolean isFirst = start < 0;
        start = cell;
        return isFirst;
    }

    void addGoal(int cell) {
        goals.set(cell);
    }

    boolean isEmpty() {
        return start < 0 && goals.isEmpty();
    }

    boolean contains(int cell) {
        return cell == start || goals.get(cell);
    }

    CellMaze place(Carving carving) {
        if (start < 0) {
            throw new BadInputException("a goal is marked but no start: put an S in the start cell");
        }
        if (goals.isEmpty()) {
            throw new BadInputException("the start is marked but no goal: put a G in each goal cell");
        }
        return carving.toMaze(start, goals.stream().toArray());
    }

    /** What a text shows in a cell. */
    static char of(CellMaze maze, int cell) {
        if (cell == maze.start()) {
            return 'S';
        }
        return maze.isGoal(cell) ? 'G' : ' ';
    }
}
