package org.clew.engine.replay;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.clew.api.maze.Point;

/** How many steps an agent spent in each cell, or in each square that stands in for one. */
public final class Visits {
    private final List<Square> squares;
    private final int[] squareAtStep;
    private final int most;

    private Visits(List<Square> squares, int[] squareAtStep) {
        this.squares = squares;
        this.squareAtStep = squareAtStep;
        most = Arrays.stream(until(squareAtStep.length)).max().orElse(1);
    }

    static Visits to(List<Point> places, float unit) {
        Map<Square, Integer> indices = new LinkedHashMap<>();
        int[] squareAtStep = places.stream()
                .mapToInt(place -> indices.computeIfAbsent(Square.around(place, unit), _ -> indices.size()))
                .toArray();
        return new Visits(List.copyOf(indices.keySet()), squareAtStep);
    }

    public List<Square> squares() {
        return squares;
    }

    /** The count of each of the {@link #squares}, up to and including a step. */
    public int[] until(int step) {
        int[] counts = new int[squares.size()];
        for (int i = 0; i <= step && i < squareAtStep.length; i++) {
            counts[squareAtStep[i]]++;
        }
        return counts;
    }

    /** The step at which the last of the squares was first reached. */
    int lastDiscovery() {
        return IntStream.range(0, squareAtStep.length)
                .filter(step -> squareAtStep[step] == squares.size() - 1)
                .findFirst()
                .orElse(0);
    }

    /** The highest count at the end. */
    public int most() {
        return most;
    }
}
