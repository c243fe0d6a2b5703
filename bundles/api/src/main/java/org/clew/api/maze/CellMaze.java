package org.clew.api.maze;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.clew.api.BadInputException;
import org.jspecify.annotations.Nullable;

/** A maze of square cells with walls between them. It may have loops, closed-off cells and several goals. */
public final class CellMaze implements Maze {
    /** The distance from a cell that has no way to a goal. */
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    private final Size size;
    private final byte[] openings;
    private final int start;
    private final int[] goals;
    private final int[] distances;
    private final int hash;

    /**
     * Makes a maze from the form that {@link #openings} gives; {@link Carving} is the easier way.
     *
     * @throws BadInputException if there is no goal, or the start is one
     */
    public CellMaze(Size size, byte[] openings, int start, int[] goals) {
        this.size = size;
        this.openings = openings.clone();
        this.start = Objects.checkIndex(start, size.cells());
        this.goals = goals.length == 1
                ? goals.clone()
                : Arrays.stream(goals).sorted().distinct().toArray();
        this.distances = measureDistances();
        this.hash = Objects.hash(size.width(), Arrays.hashCode(openings), start, Arrays.hashCode(this.goals));
        if (goals.length == 0 || isGoal(start)) {
            throw new BadInputException("a maze needs a goal in another cell than its start");
        }
    }

    public Size size() {
        return size;
    }

    public int start() {
        return start;
    }

    /** The goal cells, in rising order. */
    public int[] goals() {
        return goals.clone();
    }

    public boolean isGoal(int cell) {
        return distances[cell] == 0;
    }

    public boolean isOpen(int cell, Heading side) {
        return (openings[cell] & side.bit()) != 0;
    }

    /** For each cell, a bit for each open side: up 1, right 2, down 4, left 8. */
    public byte[] openings() {
        return openings.clone();
    }

    /** The fewest moves from a cell to a goal, or {@link #UNREACHABLE}. */
    public int distance(int cell) {
        return distances[cell];
    }

    @Override
    public boolean isSolvable() {
        return distances[start] != UNREACHABLE;
    }

    /** The side by which a shortest path leaves a cell, trying the sides clockwise from the preferred one. */
    public Optional<Heading> wayToGoal(int cell, Heading preferred) {
        for (int quarters = 0; quarters < 4; quarters++) {
            Heading side = preferred.turn(quarters);
            if (isOpen(cell, side) && distances[cell + size.stride(side)] < distances[cell]) {
                return Optional.of(side);
            }
        }
        return Optional.empty();
    }

    private int[] measureDistances() {
        int[] found = new int[size.cells()];
        Arrays.fill(found, UNREACHABLE);
        int[] strides = {-size.width(), 1, size.width(), -1};
        int[] queue = Arrays.copyOf(goals, found.length);
        for (int goal : goals) {
            found[goal] = 0;
        }
        for (int head = 0, tail = goals.length; head < tail; head++) {
            int cell = queue[head];
            for (int sides = openings[cell]; sides != 0; sides &= sides - 1) {
                int next = cell + strides[Integer.numberOfTrailingZeros(sides)];
                if (found[next] == UNREACHABLE) {
                    found[next] = found[cell] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return found;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CellMaze maze
                && hash == maze.hash
                && size.equals(maze.size)
                && start == maze.start
                && Arrays.equals(goals, maze.goals)
                && Arrays.equals(openings, maze.openings);
    }

    /** The same on every machine, so it can seed an attempt. */
    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "CellMaze " + size + " from " + start + " to " + Arrays.toString(goals);
    }
}
