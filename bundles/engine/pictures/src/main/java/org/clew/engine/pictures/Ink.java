package org.clew.engine.pictures;

import java.awt.geom.Path2D;
import java.util.List;
import org.clew.api.maze.Point;

/**
 * Lines of one colour and width, in the maze's own units. A line of no length is a dot.
 *
 * @param name what the lines show, which is their id in an SVG
 * @param rgb as 0xRRGGBB
 * @param round whether ends and corners are round, and not square
 */
record Ink(String name, int rgb, float width, boolean round, Path2D.Float lines) {
    Ink(String name, int rgb, float width, boolean round) {
        this(name, rgb, width, round, new Path2D.Float());
    }

    Ink line(Point from, Point to) {
        lines.moveTo(from.x(), from.y());
        // Cairo, and so Inkscape's PDF export, draws no square end on a line of no length.
        lines.lineTo(from.equals(to) ? Math.nextUp(to.x() + width / 500) : to.x(), to.y());
        return this;
    }

    Ink dot(Point at) {
        return line(at, at);
    }

    Ink through(List<Point> points) {
        lines.moveTo(points.getFirst().x(), points.getFirst().y());
        for (int i = 1; i < points.size(); i++) {
            if (!points.get(i).equals(points.get(i - 1))) {
                lines.lineTo(points.get(i).x(), points.get(i).y());
            }
        }
        return this;
    }
}
