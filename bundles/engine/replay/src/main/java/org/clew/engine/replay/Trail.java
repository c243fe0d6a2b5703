package org.clew.engine.replay;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.clew.api.maze.Point;

/**
 * A path without its repeats, so that drawing an agent that goes round in circles costs one circle.
 *
 * @param strides in the order in which they were first made
 */
public record Trail(List<Stride> strides) {
    /** Places nearer than a unit over this count as one. */
    private static final int GRAIN = 12;

    /** A move that ends at a step. */
    public record Stride(Point from, Point to, int step) {}

    private record Link(Square from, Square to) {}

    public static Trail through(List<Point> places, float unit) {
        List<Stride> strides = new ArrayList<>();
        Set<Link> seen = new HashSet<>();
        Point from = places.getFirst();
        for (int step = 1; step < places.size(); step++) {
            Point to = places.get(step);
            Link link = new Link(Square.around(from, unit / GRAIN), Square.around(to, unit / GRAIN));
            if (!link.from.equals(link.to)) {
                if (seen.add(link)) {
                    strides.add(new Stride(from, to, step));
                }
                from = to;
            }
        }
        return new Trail(strides);
    }
}
