package org.clew.api.maze;

/** A place in a maze's own units. In a maze of cells, a cell is 1 wide and the first one's centre is (0.5, 0.5). */
public record Point(float x, float y) {
    /** The place at a share of the way from here to another. */
    public Point toward(Point other, float share) {
        return new Point(x + share * (other.x - x), y + share * (other.y - y));
    }

    public double distanceTo(Point other) {
        double dx = (double) other.x - x;
        double dy = (double) other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }
}
