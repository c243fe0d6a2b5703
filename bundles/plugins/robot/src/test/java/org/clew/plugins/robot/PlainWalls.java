package org.clew.plugins.robot;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.SegmentMaze.Wall;

/** The oracle's geometry: every ray against every wall, in double precision. Walls include their ends. */
record PlainWalls(List<Wall> walls) {
    private static final double TOUCH = 1e-9;

    static PlainWalls of(Maze maze, float cellSize) {
        return switch (maze) {
            case SegmentMaze segments -> new PlainWalls(segments.walls());
            case CellMaze cells -> {
                List<Wall> walls = new ArrayList<>();
                for (int cell = 0; cell < cells.size().cells(); cell++) {
                    for (Heading side : Heading.ALL) {
                        if (!cells.isOpen(cell, side)) {
                            float x = cells.size().x(cell) + 0.5f + side.dx() / 2f;
                            float y = cells.size().y(cell) + 0.5f + side.dy() / 2f;
                            walls.add(new Wall(
                                    new Point((x - side.dy() / 2f) * cellSize, (y - side.dx() / 2f) * cellSize),
                                    new Point((x + side.dy() / 2f) * cellSize, (y + side.dx() / 2f) * cellSize)));
                        }
                    }
                }
                yield new PlainWalls(walls);
            }
        };
    }

    double cast(double x, double y, double degrees, double range) {
        double dx = StrictMath.cos(Math.toRadians(degrees));
        double dy = StrictMath.sin(Math.toRadians(degrees));
        double nearest = range;
        for (Wall wall : walls) {
            double ax = wall.from().x() - x;
            double ay = wall.from().y() - y;
            double ex = (double) wall.to().x() - wall.from().x();
            double ey = (double) wall.to().y() - wall.from().y();
            double crossing = dx * ey - dy * ex;
            double distance = Double.NaN;
            if (Math.abs(crossing) > TOUCH) {
                double share = (ax * dy - ay * dx) / crossing;
                distance = share >= -TOUCH && share <= 1 + TOUCH ? (ax * ey - ay * ex) / crossing : Double.NaN;
            } else if (Math.abs(ax * dy - ay * dx) < TOUCH) {
                distance = Math.min(ax * dx + ay * dy, (ax + ex) * dx + (ay + ey) * dy);
            }
            nearest = distance >= 0 && distance < nearest ? distance : nearest;
        }
        return nearest;
    }

    /** The distance to the first wall's end that lies within a hair of the ray. */
    double graze(Point from, double degrees, double range, double hair) {
        double x = from.x() + range * StrictMath.cos(Math.toRadians(degrees));
        double y = from.y() + range * StrictMath.sin(Math.toRadians(degrees));
        return walls.stream()
                .flatMap(wall -> Stream.of(wall.from(), wall.to()))
                .filter(end -> Line2D.ptSegDist(from.x(), from.y(), x, y, end.x(), end.y()) < hair)
                .mapToDouble(from::distanceTo)
                .min()
                .orElse(range);
    }

    double clearance(double x, double y) {
        return walls.stream()
                .mapToDouble(wall -> line(wall.from(), wall.to()).ptSegDist(x, y))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    boolean isCrossedBy(Point from, Point to) {
        return walls.stream().anyMatch(wall -> line(wall.from(), wall.to()).intersectsLine(line(from, to)));
    }

    private static Line2D line(Point from, Point to) {
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }
}
