package org.clew.engine.pictures;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;

/**
 * What any drawing of a maze is laid out by, in the maze's own units.
 *
 * @param unit the width of a cell, or what stands in for one
 * @param bounds not to be changed
 */
public record Landmarks(Maze maze, float unit, Rectangle2D bounds, Point start, List<Point> goals) {
    private static final int UNITS_ACROSS_SEGMENTS = 25;

    public static Landmarks of(Maze maze) {
        return switch (maze) {
            case CellMaze cells -> ofCells(cells);
            case SegmentMaze segments -> ofSegments(segments);
        };
    }

    public static Point centre(Size size, int cell) {
        return new Point(size.x(cell) + 0.5f, size.y(cell) + 0.5f);
    }

    /** The centres of the cells along a shortest path; the start alone if none is known. */
    public List<Point> shortestPath() {
        List<Point> places = new ArrayList<>(List.of(start));
        if (maze instanceof CellMaze cells) {
            int cell = cells.start();
            for (Optional<Heading> way = cells.wayToGoal(cell, Heading.UP);
                    way.isPresent();
                    way = cells.wayToGoal(cell, way.get())) {
                cell += cells.size().stride(way.get());
                places.add(centre(cells.size(), cell));
            }
        }
        return places;
    }

    private static Landmarks ofCells(CellMaze maze) {
        Size size = maze.size();
        return new Landmarks(
                maze,
                1,
                new Rectangle2D.Float(0, 0, size.width(), size.height()),
                centre(size, maze.start()),
                Arrays.stream(maze.goals()).mapToObj(goal -> centre(size, goal)).toList());
    }

    private static Landmarks ofSegments(SegmentMaze maze) {
        Rectangle2D bounds =
                new Rectangle2D.Double(maze.start().x(), maze.start().y(), 0, 0);
        bounds.add(maze.goal().x(), maze.goal().y());
        for (SegmentMaze.Wall wall : maze.walls()) {
            bounds.add(wall.from().x(), wall.from().y());
            bounds.add(wall.to().x(), wall.to().y());
        }
        float extent = (float) Math.max(bounds.getWidth(), bounds.getHeight());
        return new Landmarks(
                maze, extent > 0 ? extent / UNITS_ACROSS_SEGMENTS : 1, bounds, maze.start(), List.of(maze.goal()));
    }
}
