package org.clew.ui.maze.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;

/** Applies edits. One that would put the start on a goal, or open the border, changes nothing. */
final class Edits {
    private Edits() {}

    static Maze apply(Maze base, List<Edit> edits) {
        if (edits.isEmpty()) {
            return base;
        }
        return switch (base) {
            case CellMaze cells -> toCells(cells, edits);
            case SegmentMaze segments -> toSegments(segments, edits);
        };
    }

    /** The cell that a place lies in, or the nearest one. */
    static int cell(Size size, Point place) {
        return size.cell(
                Math.clamp((long) place.x(), 0, size.width() - 1), Math.clamp((long) place.y(), 0, size.height() - 1));
    }

    /** Which side a wall is of the cell at its first end. */
    static Heading side(SegmentMaze.Wall line) {
        return line.to().x() > line.from().x() ? Heading.UP : Heading.LEFT;
    }

    static boolean isInner(Size size, SegmentMaze.Wall line) {
        Point from = line.from();
        return from.x() >= 0
                && from.x() < size.width()
                && from.y() >= 0
                && from.y() < size.height()
                && size.neighbour(cell(size, from), side(line)) >= 0;
    }

    private static Maze toCells(CellMaze base, List<Edit> edits) {
        Size size = base.size();
        Carving walls = Carving.of(base);
        int start = base.start();
        int[] goals = base.goals();
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Wall(SegmentMaze.Wall line, boolean _) when !isInner(size, line) -> {}
                case Edit.Wall(SegmentMaze.Wall line, boolean stands)
                when stands -> walls.close(cell(size, line.from()), side(line));
                case Edit.Wall wall -> walls.open(cell(size, wall.line().from()), side(wall.line()));
                case Edit.Start(Point place) -> start = areApart(cell(size, place), goals) ? cell(size, place) : start;
                case Edit.Goals(List<Point> places) -> {
                    int[] wanted =
                            places.stream().mapToInt(place -> cell(size, place)).toArray();
                    goals = areApart(start, wanted) ? wanted : goals;
                }
            }
        }
        return walls.toMaze(start, goals);
    }

    private static boolean areApart(int start, int[] goals) {
        return goals.length > 0 && Arrays.stream(goals).noneMatch(goal -> goal == start);
    }

    private static Maze toSegments(SegmentMaze base, List<Edit> edits) {
        List<SegmentMaze.Wall> walls = new ArrayList<>(base.walls());
        Point start = base.start();
        Point goal = base.goal();
        for (Edit edit : edits) {
            switch (edit) {
                case Edit.Wall(SegmentMaze.Wall line, boolean stands) when stands -> walls.add(line);
                case Edit.Wall wall -> walls.remove(wall.line());
                case Edit.Start(Point place) -> start = place;
                case Edit.Goals(List<Point> places) -> goal = places.isEmpty() ? goal : places.getLast();
            }
        }
        return new SegmentMaze(walls, start, base.heading(), goal);
    }
}
