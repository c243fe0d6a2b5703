package org.clew.testkit;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.Size;
import org.junit.jupiter.api.Test;

/** The tests that every {@link Generator} passes. */
public abstract class GeneratorContract extends Contract<Generator> {
    /** For a plugin's test. */
    protected GeneratorContract() {}

    @Override
    protected final Object use(Generator generator, Rng random) {
        return generate(generator, new Size(7, 5), random);
    }

    @Test
    final void reachesEveryCellAtAnySize() {
        Generator generator = create();
        Rng random = Rng.of(1);
        // The last is deep enough to overflow the stack of a recursive generator.
        for (String size : List.of("1x2", "2x1", "1x9", "9x1", "2x2", "7x3", "10x10", "200x200")) {
            CellMaze maze = generate(generator, Size.parse(size), random);
            assertTrue(
                    IntStream.range(0, maze.size().cells())
                            .allMatch(cell -> maze.distance(cell) != CellMaze.UNREACHABLE),
                    "A cell is closed off in a maze of " + size);
        }
    }

    @Test
    final void makesOtherMazesFromOtherSeeds() {
        Size size = new Size(10, 10);
        assertNotEquals(
                generate(create(), size, Rng.of(1)),
                generate(create(), size, Rng.of(2)),
                "Two seeds gave the same maze: draw from the generator that is passed in");
    }

    private static CellMaze generate(Generator generator, Size size, Rng random) {
        Carving carving = new Carving(size);
        generator.carve(carving, random);
        return Endpoints.DIAGONAL.place(carving, random);
    }
}
