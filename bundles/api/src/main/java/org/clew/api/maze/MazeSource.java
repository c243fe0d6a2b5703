package org.clew.api.maze;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.clew.api.BadInputException;
import org.clew.api.Param;
import org.clew.api.Rng;

/** The parameters that say where a set of mazes comes from, for training, tests and selection alike. */
public record MazeSource(
        @Param("How the passages are carved.") Generator generator,

        @Param(value = "Width and height in cells.", defaultValue = "10x10")
        Size size,

        @Param(value = "Where the start and the goal lie.", defaultValue = "corners")
        Endpoints endpoints,

        @Param(
                value = "The share of dead ends that are opened, which makes loops.",
                defaultValue = "0",
                min = 0,
                max = 1)
        double braid,

        @Param("Maze files or folders of them, used instead of generated mazes.")
        List<Maze> files) {

    public static final int MAX_COUNT = 1_000_000;

    /** The most cells that the mazes of one set may have in all. */
    public static final long MAX_CELLS = 50_000_000;

    private static final int MAX_REPEATS = 10_000;

    /**
     * The mazes from the files, or else so many generated ones, all different. A longer set begins with the shorter one.
     *
     * @throws BadInputException if the set is too large, or there are not that many mazes of this size
     */
    public List<Maze> draw(int count, Rng random) {
        if (!files.isEmpty()) {
            return files;
        }
        if ((long) count * size.cells() > MAX_CELLS) {
            throw new BadInputException(count + " mazes of " + size + " exceed the limit of " + MAX_CELLS
                    + " cells in one set: use fewer or smaller mazes");
        }
        Set<Maze> mazes = new LinkedHashSet<>();
        for (int repeats = 0; mazes.size() < count; ) {
            repeats = mazes.add(generate(new Carving(size), random)) ? 0 : repeats + 1;
            if (repeats == MAX_REPEATS) {
                throw new BadInputException("the generator makes only " + mazes.size() + " different mazes of " + size
                        + ", not " + count + ": use fewer or larger mazes");
            }
        }
        return List.copyOf(mazes);
    }

    /** Generates one maze on a fresh carving. */
    public CellMaze generate(Carving carving, Rng random) {
        generator.carve(carving, random);
        if (braid > 0) {
            Braiding.openDeadEnds(carving, braid, random);
        }
        return endpoints.place(carving, random);
    }
}
