package org.clew.api.maze;

import java.util.List;

/** The four sides of a cell, clockwise. */
public enum Heading {
    UP(0, -1),
    RIGHT(1, 0),
    DOWN(0, 1),
    LEFT(-1, 0);

    /** All four, clockwise from up. */
    public static final List<Heading> ALL = List.of(values());

    private final int dx;
    private final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    /** The heading after so many quarter turns to the right, or to the left if negative. */
    public Heading turn(int quarters) {
        return ALL.get((ordinal() + quarters) & 3);
    }

    public Heading opposite() {
        return turn(2);
    }

    int bit() {
        return 1 << ordinal();
    }
}
