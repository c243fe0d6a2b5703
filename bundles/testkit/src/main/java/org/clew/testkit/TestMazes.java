package org.clew.testkit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;

/** Mazes as awkward as real ones: oblong, with loops and closed-off cells, and often with no way to the goal. */
public final class TestMazes {
    private TestMazes() {}

    /** Each inner wall stands or falls by chance. */
    public static Carving walls(Size size, Rng random) {
        Carving carving = new Carving(size);
        for (int cell = 0; cell < size.cells(); cell++) {
            for (Heading side : List.of(Heading.RIGHT, Heading.DOWN)) {
                if (size.neighbour(cell, side) >= 0 && random.chance(0.6)) {
                    carving.open(cell, side);
                }
            }
        }
        return carving;
    }

    /** A maze of up to 8 by 8 cells, with its start and one or two goals anywhere. */
    public static CellMaze any(Rng random) {
        int one = 1 + random.nextInt(8);
        int other = 3 + random.nextInt(6);
        Size size = random.chance(0.5) ? new Size(one, other) : new Size(other, one);
        int[] cells = random.permutation(size.cells());
        return walls(size, random).toMaze(cells[0], Arrays.copyOfRange(cells, 1, 2 + random.nextInt(2)));
    }

    /** So many of {@link #any}. */
    public static List<Maze> several(int count, Rng random) {
        return Stream.<Maze>generate(() -> any(random)).limit(count).toList();
    }
}
