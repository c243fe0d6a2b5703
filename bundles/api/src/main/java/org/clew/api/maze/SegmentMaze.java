package org.clew.api.maze;

import java.util.List;

/**
 * A maze of free wall segments, for worlds with continuous movement.
 *
 * @param heading the direction faced at the start, in degrees from +x toward +y
 */
public record SegmentMaze(List<Wall> walls, Point start, float heading, Point goal) implements Maze {

    public SegmentMaze {
        walls = List.copyOf(walls);
    }

    @Override
    public boolean isSolvable() {
        return true;
    }

    /** A wall with no thickness. */
    public record Wall(Point from, Point to) {}
}
