package org.clew.engine.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;
import org.clew.api.maze.Size;
import org.clew.api.world.Frame;
import org.clew.api.world.Trace;

/** Measures how much of a path follows one wall. */
public final class WallFollowing {
    private WallFollowing() {}

    /**
     * A share from 0 to 1, for whichever hand gives more; empty if the path is too short to tell. Among cells it is the
     * share of moves that a hand on the wall would have made next. Among free segments it is the share of the path's length
     * that has the nearest wall on that hand.
     */
    public static OptionalDouble share(Maze maze, Trace trace) {
        List<Point> path = trace.frames().stream().map(Frame::position).toList();
        Tally tally = new Tally();
        switch (maze) {
            case CellMaze cells -> tallyMoves(cells, moves(cells, path), tally);
            case SegmentMaze segments -> tallySides(segments.walls(), path, tally);
        }
        return tally.all > 0
                ? OptionalDouble.of(Math.max(tally.right, tally.left) / tally.all)
                : OptionalDouble.empty();
    }

    private record Move(int from, Heading way) {}

    private static final class Tally {
        double right;
        double left;
        double all;

        void add(double amount, boolean onRight, boolean onLeft) {
            right += onRight ? amount : 0;
            left += onLeft ? amount : 0;
            all += amount;
        }
    }

    private static List<Move> moves(CellMaze maze, List<Point> path) {
        Size size = maze.size();
        List<Move> moves = new ArrayList<>();
        int cell = maze.start();
        for (Point place : path) {
            for (Heading way : Heading.ALL) {
                float beyondCentre =
                        (place.x() - size.x(cell) - 0.5f) * way.dx() + (place.y() - size.y(cell) - 0.5f) * way.dy();
                // The margin keeps a robot that weaves along the line between two cells from counting as to and fro.
                if (beyondCentre > 0.6f && maze.isOpen(cell, way)) {
                    moves.add(new Move(cell, way));
                    cell += size.stride(way);
                }
            }
        }
        return moves;
    }

    private static void tallyMoves(CellMaze maze, List<Move> moves, Tally tally) {
        for (int i = 1; i < moves.size(); i++) {
            Move move = moves.get(i);
            Heading facing = moves.get(i - 1).way();
            tally.add(
                    1,
                    move.way() == byHand(maze, move.from(), facing, 1),
                    move.way() == byHand(maze, move.from(), facing, -1));
        }
    }

    /** The first open side, trying the hand's own first. The side behind is always open. */
    private static Heading byHand(CellMaze maze, int cell, Heading facing, int hand) {
        Heading way = facing.turn(hand);
        while (!maze.isOpen(cell, way)) {
            way = way.turn(-hand);
        }
        return way;
    }

    private static void tallySides(List<Wall> walls, List<Point> path, Tally tally) {
        for (int i = 1; i < path.size(); i++) {
            Point from = path.get(i - 1);
            double dx = path.get(i).x() - from.x();
            double dy = path.get(i).y() - from.y();
            walls.stream()
                    .map(wall -> wall.nearestTo(from))
                    .min(Comparator.comparingDouble(from::distanceTo))
                    .ifPresent(wall -> {
                        double side = dx * (wall.y() - from.y()) - dy * (wall.x() - from.x());
                        tally.add(Math.sqrt(dx * dx + dy * dy), side > 0, side < 0);
                    });
        }
    }
}
