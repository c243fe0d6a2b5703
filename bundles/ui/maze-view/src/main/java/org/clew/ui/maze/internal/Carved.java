package org.clew.ui.maze.internal;

import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.MazeSource;

/** A generated maze, with the order in which its walls fell. */
final class Carved {
    private final CellMaze maze;

    /** Four times the cell, plus the side. */
    private final int[] fallen;

    private Carved(CellMaze maze, int[] fallen) {
        this.maze = maze;
        this.fallen = fallen;
    }

    static Carved generate(MazeSource source, Rng random) {
        IntStream.Builder fallen = IntStream.builder();
        CellMaze maze = source.generate(
                new Carving(source.size(), (cell, side) -> fallen.add(4 * cell + side.ordinal())), random);
        return new Carved(maze, fallen.build().toArray());
    }

    CellMaze maze() {
        return maze;
    }

    int walls() {
        return fallen.length;
    }

    /** The maze as it stood when so many walls had fallen. */
    CellMaze after(int walls) {
        Carving carving = new Carving(maze.size());
        for (int i = 0; i < Math.min(walls, fallen.length); i++) {
            carving.open(fallen[i] / 4, Heading.ALL.get(fallen[i] % 4));
        }
        return carving.toMaze(maze.start(), maze.goals());
    }
}
