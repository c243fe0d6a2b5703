package org.clew.plugins.formats;

import java.util.List;
import java.util.function.IntFunction;
import org.clew.api.BadInputException;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/**
 * What the micromouse formats share. A cell's walls are the bits N = 1, E = 2, S = 4 and W = 8, y grows upward, and the
 * start and the goals are implied.
 */
final class Micromouse {
    private static final List<String> COMPASS = List.of("north", "east", "south", "west");

    private Micromouse() {}

    static int cell(Size size, int x, int y) {
        return size.cell(x, size.height() - 1 - y);
    }

    static int walls(CellMaze maze, int cell) {
        int walls = 0;
        for (Heading side : Heading.ALL) {
            walls |= maze.isOpen(cell, side) ? 0 : 1 << side.ordinal();
        }
        return walls;
    }

    /** Each wall is stored twice, and the two must agree. The places name a cell's line or byte. */
    static CellMaze toMaze(Size size, byte[] walls, IntFunction<String> places) {
        Carving carving = new Carving(size);
        for (int cell = 0; cell < walls.length; cell++) {
            for (Heading side : Heading.ALL) {
                if (hasWall(walls[cell], side)) {
                    continue;
                }
                int other = size.neighbour(cell, side);
                if (other < 0 || hasWall(walls[other], side.opposite())) {
                    String cause = other < 0
                            ? "that is the border: add the wall, and check that the file is complete"
                            : name(size, other) + " at " + places.apply(other) + " has one there: make them agree";
                    throw new BadInputException(name(size, cell) + " has no wall to the " + COMPASS.get(side.ordinal())
                                    + ", but " + cause)
                            .at(places.apply(cell));
                }
                carving.open(cell, side);
            }
        }
        return withEndpoints(carving);
    }

    static CellMaze withEndpoints(Carving carving) {
        return Endpoints.MICROMOUSE.place(carving, Rng.of(0));
    }

    static void checkEndpoints(CellMaze maze) {
        if (!withEndpoints(Carving.of(maze)).equals(maze)) {
            throw new BadInputException(
                    "a micromouse file cannot mark a start or a goal, and this maze does not lead from the bottom left"
                            + " to the centre: give it --endpoints micromouse, or use another format");
        }
    }

    static String name(Size size, int cell) {
        return "cell (" + size.x(cell) + ", " + (size.height() - 1 - size.y(cell)) + ")";
    }

    private static boolean hasWall(byte walls, Heading side) {
        return (walls >> side.ordinal() & 1) == 1;
    }
}
