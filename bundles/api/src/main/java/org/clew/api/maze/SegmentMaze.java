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
    public record Wall(Point from, Point to) {
        /** The point of the wall that lies nearest to a place. */
        public Point nearestTo(Point place) {
            double dx = (double) to.x() - from.x();
            double dy = (double) to.y() - from.y();
            double along = ((place.x() - from.x()) * dx + (place.y() - from.y()) * dy) / (dx * dx + dy * dy);
            double share = along > 0 ? Math.min(along, 1) : 0;
            return new Point((float) (from.x() + share * dx), (float) (from.y() + share * dy));
        }
    }
}
