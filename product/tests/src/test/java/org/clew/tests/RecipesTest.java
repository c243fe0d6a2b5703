package org.clew.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Frame;
import org.clew.api.world.Mirror;
import org.clew.api.world.Trace;
import org.clew.api.world.World;
import org.clew.engine.binding.ControllerFile;
import org.clew.engine.experiment.Experiment;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The recommended recipes learn, and their shipped champions do on new mazes what the manual says. */
class RecipesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        grid   | {size: 20x20}                                          | 2400 | 95
        memory | {size: 20x20}                                          | 2400 | 95
        loops  | {generator: dfs, size: 16x16, endpoints: micromouse, braid: 0.3} | 6000 | 95
        robot  | {generator: prim, size: 10x10, endpoints: diagonal}    | 8000 | 100
        """)
    void aShippedChampionSolves(String name, String mazes, int steps, int least) {
        Controller<?> champion = ControllerFile.read(
                        Engine.SHIPPED.folder().resolve("best/champions/" + name + ".json"))
                .bind(Engine.binder());
        assertThat(champion.attempt(Engine.mazes(mazes.replace("{", "{count: 100, "), 77), steps)
                        .solved())
                .isGreaterThanOrEqualTo(least);
    }

    @Test
    void aTenthOfTheThesissBudgetBeatsItsBestAgents() {
        Experiment experiment = Engine.experiment(
                Engine.SHIPPED.find("best/grid").getFirst().text(),
                "seed=77",
                "repetitions=2",
                "budget.simulations=30000",
                "world.max-steps=800",
                "tests={}",
                "tests.larger={size: 20x20, count: 200}");
        assertThat(Engine.run(experiment, folder, 2).configurations().getFirst().runs())
                .allSatisfy(run -> assertThat(
                                run.summary().orElseThrow().tests().getFirst().solved())
                        .isGreaterThan(100));
    }

    /** Agents begin facing up, so a maze and its left-right image look alike but for the mirror. */
    @Test
    void theGridsMirrorIsThatOfAMirroredMaze() {
        World grid = Engine.plugin(World.class, "grid");
        Mirror mirror = grid.signals(false).mirror().orElseThrow();
        for (Maze maze : Engine.mazes("{size: 7x5, count: 20, endpoints: diagonal}", 1)) {
            Trace plain = Controller.of(grid, Engine.plugin(Baseline.class, "wall-follower"))
                    .trace(maze, 60);
            Trace mirrored = Controller.of(grid, Engine.plugin(Baseline.class, "left-wall-follower"))
                    .trace(flip((CellMaze) maze), 60);
            for (int step = 0; step < plain.outcome().steps(); step++) {
                Frame frame = plain.frames().get(step);
                assertMirrored(frame.inputs(), mirrored.frames().get(step).inputs(), mirror.inputs());
                assertMirrored(frame.outputs(), mirrored.frames().get(step).outputs(), mirror.outputs());
            }
        }
    }

    private static void assertMirrored(float[] values, float[] mirrored, List<Mirror.Image> images) {
        for (int i = 0; i < values.length; i++) {
            // A goal straight behind lies at +180 degrees in both.
            float expected = images.get(i).negated() && values[i] != 1 ? -values[i] : values[i];
            assertThat(Math.abs(mirrored[images.get(i).index()] - expected)).isLessThan(1e-6f);
        }
    }

    private static CellMaze flip(CellMaze maze) {
        Size size = maze.size();
        Carving carving = new Carving(size);
        for (int cell = 0; cell < size.cells(); cell++) {
            int image = size.cell(size.width() - 1 - size.x(cell), size.y(cell));
            for (Heading side : List.of(Heading.RIGHT, Heading.DOWN)) {
                if (maze.isOpen(cell, side)) {
                    carving.open(image, side == Heading.RIGHT ? Heading.LEFT : side);
                }
            }
        }
        return carving.toMaze(size.width() - 1, size.cells() - size.width());
    }
}
