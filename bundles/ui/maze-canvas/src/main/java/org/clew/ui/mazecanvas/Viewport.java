package org.clew.ui.mazecanvas;

import java.awt.geom.Rectangle2D;
import org.clew.api.maze.Point;
import org.clew.engine.pictures.Landmarks;

/** Which part of a maze a panel shows, and how large. Screen coordinates are in points from the panel's corner. */
public final class Viewport {
    static final int MARGIN = 10;
    private static final double MAX_FITTED_UNIT = 96;
    private static final double MAX_UNIT = 160;

    /** From this many points for each of the maze's own units, whole numbers keep all cells the same size. */
    private static final double WHOLE_FROM = 4;

    private Rectangle2D bounds = new Rectangle2D.Float(0, 0, 1, 1);
    private float unit = 1;
    private int width = 1;
    private int height = 1;
    private double zoom = 1;
    private double scale = 1;
    private double centreX;
    private double centreY;

    /** Keeps the zoom if the maze has the same outline as the last. */
    void show(Landmarks marks) {
        zoom = bounds.equals(marks.bounds()) ? zoom : 1;
        bounds = marks.bounds();
        unit = marks.unit();
        settle();
    }

    void resize(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        settle();
    }

    void fit() {
        zoom = 1;
        settle();
    }

    /** Zooms so that the place under a point of the panel stays there. */
    void zoom(double factor, int x, int y) {
        Point anchor = place(x, y);
        zoom *= factor;
        settle();
        centreX = anchor.x() - (x - width / 2.0) / scale;
        centreY = anchor.y() - (y - height / 2.0) / scale;
        settle();
    }

    void zoom(double factor) {
        zoom(factor, width / 2, height / 2);
    }

    void pan(double dx, double dy) {
        centreX -= dx / scale;
        centreY -= dy / scale;
        settle();
    }

    /** Pans no more than it takes to have a place well inside the panel. */
    public void reveal(Point place) {
        float x = x(place.x());
        float y = y(place.y());
        pan(Math.clamp(x, width * 0.2, width * 0.8) - x, Math.clamp(y, height * 0.2, height * 0.8) - y);
    }

    /** Points for each of the maze's own units. */
    public double scale() {
        return scale;
    }

    /** The width of a cell, or of what stands in for one, in points. */
    public float unitPoints() {
        return (float) (unit * scale);
    }

    public float x(double mazeX) {
        return (float) (Math.round(width / 2.0 - centreX * scale) + mazeX * scale);
    }

    public float y(double mazeY) {
        return (float) (Math.round(height / 2.0 - centreY * scale) + mazeY * scale);
    }

    /** The place in the maze under a point of the panel. */
    public Point place(int x, int y) {
        return new Point((float) ((x - x(0)) / scale), (float) ((y - y(0)) / scale));
    }

    /** Whether any of the box between two places, widened by a unit, is in sight. */
    public boolean sees(Point one, Point other) {
        double reachX = width / 2.0 / scale + unit;
        double reachY = height / 2.0 / scale + unit;
        return Math.max(one.x(), other.x()) > centreX - reachX
                && Math.min(one.x(), other.x()) < centreX + reachX
                && Math.max(one.y(), other.y()) > centreY - reachY
                && Math.min(one.y(), other.y()) < centreY + reachY;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    private void settle() {
        double roomX = Math.max(1, width - 2 * MARGIN);
        double roomY = Math.max(1, height - 2 * MARGIN);
        double fitted =
                Math.min(MAX_FITTED_UNIT / unit, Math.min(roomX / bounds.getWidth(), roomY / bounds.getHeight()));
        zoom = Math.clamp(zoom, 1, MAX_UNIT / unit / fitted);
        scale = fitted * zoom >= WHOLE_FROM ? Math.floor(fitted * zoom) : fitted * zoom;
        centreX = within(centreX, bounds.getCenterX(), (bounds.getWidth() - roomX / scale) / 2);
        centreY = within(centreY, bounds.getCenterY(), (bounds.getHeight() - roomY / scale) / 2);
    }

    private static double within(double value, double middle, double slack) {
        return slack > 0 ? Math.clamp(value, middle - slack, middle + slack) : middle;
    }
}
