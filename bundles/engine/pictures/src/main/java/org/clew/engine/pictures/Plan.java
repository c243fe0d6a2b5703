package org.clew.engine.pictures;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;

/**
 * What a picture shows of a maze itself.
 *
 * @param unit the width of a cell, or what stands in for one, in the maze's own units
 */
record Plan(float unit, Ink solid, Ink walls, Point start, List<Point> goals) {
    private static final int WALL = 0x22272E;
    private static final float WALL_WIDTH = 0.12f;
    private static final int UNITS_ACROSS_SEGMENTS = 25;

    static Plan of(Maze maze) {
        return switch (maze) {
            case CellMaze cells -> ofCells(cells);
            case SegmentMaze segments -> ofSegments(segments);
        };
    }

    static Point centre(Size size, int cell) {
        return new Point(size.x(cell) + 0.5f, size.y(cell) + 0.5f);
    }

    private static Plan blank(float unit, Point start, List<Point> goals, boolean round) {
        return new Plan(
                unit,
                new Ink("solid", WALL, unit, false),
                new Ink("walls", WALL, WALL_WIDTH * unit, round),
                start,
                goals);
    }

    private static Plan ofCells(CellMaze maze) {
        Size size = maze.size();
        Plan plan = blank(
                1,
                centre(size, maze.start()),
                Arrays.stream(maze.goals()).mapToObj(goal -> centre(size, goal)).toList(),
                false);
        byte[] openings = maze.openings();
        for (int row = 0; row <= size.height(); row++) {
            int y = row;
            runs(
                    size.width(),
                    x -> y == size.height() || !maze.isOpen(size.cell(x, y), Heading.UP),
                    (from, to) -> plan.walls.line(new Point(from, y), new Point(to, y)));
            runs(
                    size.width(),
                    x -> y < size.height() && openings[size.cell(x, y)] == 0,
                    (from, to) ->
                            plan.solid.line(centre(size, size.cell(from, y)), centre(size, size.cell(to - 1, y))));
        }
        for (int column = 0; column <= size.width(); column++) {
            int x = column;
            runs(
                    size.height(),
                    y -> x == size.width() || !maze.isOpen(size.cell(x, y), Heading.LEFT),
                    (from, to) -> plan.walls.line(new Point(x, from), new Point(x, to)));
        }
        return plan;
    }

    private static Plan ofSegments(SegmentMaze maze) {
        Ink outline = new Ink("", WALL, 0, true).line(maze.start(), maze.goal());
        maze.walls().forEach(wall -> outline.line(wall.from(), wall.to()));
        Rectangle2D bounds = outline.lines().getBounds2D();
        float extent = (float) Math.max(bounds.getWidth(), bounds.getHeight());
        Plan plan = blank(extent > 0 ? extent / UNITS_ACROSS_SEGMENTS : 1, maze.start(), List.of(maze.goal()), true);
        maze.walls().forEach(wall -> plan.walls.line(wall.from(), wall.to()));
        return plan;
    }

    /** Reports each longest stretch, from its first index to the one after its last. */
    private static void runs(int length, IntPredicate holds, BiConsumer<Integer, Integer> run) {
        for (int from = 0, to = 0; to <= length; to++) {
            if (to == length || !holds.test(to)) {
                if (from < to) {
                    run.accept(from, to);
                }
                from = to + 1;
            }
        }
    }
}
