package org.clew.engine.pictures;

import static org.clew.engine.pictures.Landmarks.centre;

import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;

/** What a picture shows of a maze itself. */
record WallPlan(Landmarks marks, Ink solid, Ink walls) {
    private static final int WALL = 0x22272E;
    private static final float WALL_WIDTH = 0.12f;

    static WallPlan of(Maze maze) {
        return switch (maze) {
            case CellMaze cells -> ofCells(cells);
            case SegmentMaze segments -> ofSegments(segments);
        };
    }

    private static WallPlan blank(Maze maze, boolean round) {
        Landmarks marks = Landmarks.of(maze);
        return new WallPlan(
                marks,
                new Ink("solid", WALL, marks.unit(), false),
                new Ink("walls", WALL, WALL_WIDTH * marks.unit(), round));
    }

    private static WallPlan ofCells(CellMaze maze) {
        Size size = maze.size();
        WallPlan plan = blank(maze, false);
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

    private static WallPlan ofSegments(SegmentMaze maze) {
        WallPlan plan = blank(maze, true);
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
