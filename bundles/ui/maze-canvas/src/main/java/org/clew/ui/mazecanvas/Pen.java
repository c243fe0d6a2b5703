package org.clew.ui.mazecanvas;

import java.util.List;
import java.util.function.Consumer;
import org.clew.api.maze.Point;
import org.clew.engine.replay.Trail;
import org.clew.ui.view.Palette;
import org.clew.ui.widgets.Outlines;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;

/** Draws at places of a maze. Sizes are in points, and may be fractions. */
public record Pen(GC gc, Viewport viewport, Palette palette) {
    private static final int OPAQUE = 255;
    private static final int BAND = 0xf0c419;

    /** Cairo strokes about this many smooth pieces in a frame's time. */
    private static final int MAX_PIECES = 3000;

    /** A share of a cell's width, but no less than so many points. */
    public float size(double share, double least) {
        return (float) Math.max(least, share * viewport.unitPoints());
    }

    /** Sets the colour, and an opacity from 0 to 1, for all that follows. */
    public Pen ink(Color colour, double opacity) {
        gc.setForeground(colour);
        gc.setBackground(colour);
        gc.setAlpha((int) Math.round(OPAQUE * opacity));
        return this;
    }

    public void disc(Point centre, float radius) {
        if (viewport.sees(centre, centre)) {
            Outlines.fill(gc, circle(centre, radius));
        }
    }

    public void ring(Point centre, float radius, float width) {
        Outlines.stroke(gc, width, circle(centre, radius));
    }

    public void square(Point centre, float side) {
        if (viewport.sees(centre, centre)) {
            Outlines.fill(
                    gc,
                    path -> path.addRectangle(
                            viewport.x(centre.x()) - side / 2, viewport.y(centre.y()) - side / 2, side, side));
        }
    }

    /** An arrowhead that fits a circle, with a heading in degrees. */
    public void arrow(Point centre, float radius, double heading) {
        Outlines.fill(gc, path -> {
            corner(path::moveTo, centre, radius, heading);
            corner(path::lineTo, centre, radius, heading + 135);
            corner(path::lineTo, centre, radius * 0.3f, heading + 180);
            corner(path::lineTo, centre, radius, heading - 135);
            path.close();
        });
    }

    public void line(Point from, Point to, float width) {
        if (viewport.sees(from, to)) {
            Outlines.stroke(gc, width, path -> {
                path.moveTo(viewport.x(from.x()), viewport.y(from.y()));
                path.lineTo(viewport.x(to.x()), viewport.y(to.y()));
            });
        }
    }

    /** A broad yellow trail on the floor, as for the shortest path. */
    public void band(Trail trail) {
        ink(palette.tint(Palette.rgb(BAND), 0.45), 1).trail(trail, Integer.MAX_VALUE, size(0.4, 3));
    }

    /** The part of a trail that is in sight, up to a step. Too long a one is drawn coarsely. */
    public void trail(Trail trail, int step, float width) {
        List<Trail.Stride> seen = trail.strides().stream()
                .takeWhile(stride -> stride.step() <= step)
                .filter(stride -> viewport.sees(stride.from(), stride.to()))
                .toList();
        int joined = Math.ceilDiv(seen.size(), MAX_PIECES);
        Outlines.stroke(gc, width, path -> {
            for (int i = 0; i < seen.size(); i++) {
                Trail.Stride stride = seen.get(i);
                if (i == 0 || !seen.get(i - 1).to().equals(stride.from())) {
                    path.moveTo(
                            viewport.x(stride.from().x()),
                            viewport.y(stride.from().y()));
                }
                if (i % joined == 0
                        || i == seen.size() - 1
                        || !seen.get(i + 1).from().equals(stride.to())) {
                    path.lineTo(
                            viewport.x(stride.to().x()), viewport.y(stride.to().y()));
                }
            }
        });
    }

    private interface Step {
        void to(float x, float y);
    }

    private void corner(Step step, Point centre, float radius, double degrees) {
        step.to(
                viewport.x(centre.x()) + radius * (float) Math.cos(Math.toRadians(degrees)),
                viewport.y(centre.y()) + radius * (float) Math.sin(Math.toRadians(degrees)));
    }

    private Consumer<Path> circle(Point centre, float radius) {
        return Outlines.circle(viewport.x(centre.x()), viewport.y(centre.y()), radius);
    }
}
