package org.clew.engine.replay;

import org.clew.api.maze.Point;
import org.jspecify.annotations.Nullable;

/** A square of a lattice that has a corner at the origin. */
public record Square(int x, int y) {

    public static Square around(Point place, float side) {
        return new Square((int) Math.floor(place.x() / side), (int) Math.floor(place.y() / side));
    }

    /** A record's own sum of small multiples collides all the time on a lattice. */
    @Override
    public int hashCode() {
        return x * 0x9E3779B1 + y * 0x10001;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && x == square.x && y == square.y;
    }
}
