package org.clew.api.maze;

/** An immutable maze with a start and a goal. Mazes with the same walls, start and goals are equal. */
public sealed interface Maze permits CellMaze, SegmentMaze {

    /** False if it is known that no way leads from the start to a goal. */
    boolean isSolvable();
}
