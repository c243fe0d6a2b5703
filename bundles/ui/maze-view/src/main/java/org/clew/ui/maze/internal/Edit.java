package org.clew.ui.maze.internal;

import java.util.List;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;

/** One change to a maze of either kind. In a maze of cells, a place stands for the cell that it lies in. */
sealed interface Edit {

    /** Puts up or takes down a wall. Among cells it is one cell long and runs right or down. */
    record Wall(SegmentMaze.Wall line, boolean stands) implements Edit {}

    record Start(Point place) implements Edit {}

    record Goals(List<Point> places) implements Edit {}
}
