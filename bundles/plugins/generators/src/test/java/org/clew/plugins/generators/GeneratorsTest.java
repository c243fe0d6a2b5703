package org.clew.plugins.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Endpoints;
import org.clew.api.maze.Generator;
import org.clew.api.maze.MazeSource;
import org.clew.api.maze.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratorsTest {
    private static final Map<String, Generator> GENERATORS = Map.of(
            "kruskal", new Kruskal().create(new Plugin.None()),
            "dfs", new DepthFirst().create(new Plugin.None()),
            "prim", new Prim().create(new Plugin.None()),
            "wilson", new Wilson().create(new Plugin.None()));

    private static CellMaze generate(Generator generator, Size size, Rng random) {
        Carving carving = new Carving(size);
        generator.carve(carving, random);
        return carving.toMaze(0, size.cells() - 1);
    }

    private static IntStream exits(CellMaze maze) {
        return IntStream.range(0, maze.size().cells()).map(Carving.of(maze)::exits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kruskal", "dfs", "prim", "wilson"})
    void carvesASpanningTree(String id) {
        Rng random = Rng.of(1);
        for (String text : List.of("1x2", "2x1", "1x9", "7x3", "10x10", "300x300")) {
            Size size = Size.parse(text);
            CellMaze maze = generate(GENERATORS.get(id), size, random);
            assertThat(exits(maze).sum()).isEqualTo(2 * (size.cells() - 1));
            assertThat(IntStream.range(0, size.cells())
                            .map(maze::distance)
                            .max()
                            .orElseThrow())
                    .isLessThan(size.cells());
        }
    }

    /** The shares are Pullen's, from "Think Labyrinth"; a uniform tree's is (8 / pi^2)(1 - 2 / pi). */
    @ParameterizedTest
    @CsvSource({"kruskal, 0.30", "dfs, 0.10", "prim, 0.36", "wilson, 0.2945"})
    void hasTheKnownShareOfDeadEnds(String id, double share) {
        CellMaze maze = generate(GENERATORS.get(id), new Size(200, 200), Rng.of(2));
        assertThat(exits(maze).filter(exits -> exits == 1).count() / 40_000.0).isCloseTo(share, within(0.012));
    }

    /** A 3x3 grid has 192 spanning trees; 257 is the 99.9th percentile of chi-squared with 191 degrees of freedom. */
    @Test
    void wilsonMakesEveryMazeEquallyOften() {
        Rng random = Rng.of(3);
        Map<CellMaze, Long> counts = Stream.generate(() -> generate(GENERATORS.get("wilson"), new Size(3, 3), random))
                .limit(192 * 200)
                .collect(Collectors.groupingBy(maze -> maze, Collectors.counting()));
        assertThat(counts).hasSize(192);
        assertThat(counts.values().stream()
                        .mapToDouble(n -> (n - 200.0) * (n - 200.0) / 200)
                        .sum())
                .isLessThan(257);
    }

    @Test
    void mixedDrawsAGeneratorForEachMaze() {
        int[] uses = new int[2];
        Generator mixed = new Mixed().create(new Mixed.Parameters(List.of((_, _) -> uses[0]++, (_, _) -> uses[1]++)));
        Rng random = Rng.of(4);
        for (int i = 0; i < 1000; i++) {
            mixed.carve(new Carving(new Size(2, 2)), random);
        }
        assertThat(uses[0]).isBetween(440, 560).isEqualTo(1000 - uses[1]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kruskal", "dfs", "prim", "wilson"})
    void braidingOpensItsShareOfDeadEnds(String id) {
        long[] deadEnds = DoubleStream.of(0, 0.5, 1)
                .mapToObj(braid ->
                        new MazeSource(GENERATORS.get(id), new Size(30, 20), Endpoints.CORNERS, braid, List.of()))
                .map(source -> source.generate(new Carving(source.size()), Rng.of(5)))
                .mapToLong(maze -> exits(maze).filter(exits -> exits == 1).count())
                .toArray();
        assertThat(deadEnds[1]).isCloseTo(deadEnds[0] / 2, within(1L));
        assertThat(deadEnds[2]).isZero();
    }
}
