package org.clew.ui.maze.internal;

import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.SegmentMaze;
import org.clew.engine.analysis.Words;
import org.clew.engine.pictures.Landmarks;
import org.clew.engine.replay.Trail;

/** A maze with all that the view shows of it, worked out off the UI thread. */
record MazeFacts(Landmarks marks, Trail shortest, String summary) {

    static MazeFacts of(Maze maze) {
        Landmarks marks = Landmarks.of(maze);
        return new MazeFacts(marks, Trail.through(marks.shortestPath(), marks.unit()), summary(maze));
    }

    Maze maze() {
        return marks.maze();
    }

    private static String summary(Maze maze) {
        return switch (maze) {
            case SegmentMaze segments -> Words.count(segments.walls().size(), "wall segment");
            case CellMaze cells ->
                cells.size() + ", "
                        + (cells.isSolvable()
                                ? "shortest path " + Words.count(cells.distance(cells.start()), "move")
                                : "no way to the goal");
        };
    }
}
