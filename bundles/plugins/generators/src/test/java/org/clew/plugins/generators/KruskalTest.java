package org.clew.plugins.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.Plugin;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KruskalTest {
    private record Wall(int cell, Heading side) {}

    @ParameterizedTest
    @ValueSource(strings = {"2x1", "1x40", "10x10", "47x31"})
    void removesTheWallsThatThePlainAlgorithmDoesInItsOrder(String text) {
        Size size = Size.parse(text);
        for (int seed = 0; seed < 10; seed++) {
            List<Wall> fallen = new ArrayList<>();
            new Kruskal()
                    .create(new Plugin.None())
                    .carve(new Carving(size, (cell, side) -> fallen.add(new Wall(cell, side))), Rng.of(seed));
            assertThat(fallen).isEqualTo(plain(size, Rng.of(seed)));
        }
    }

    /** Each cell carries its region's label. */
    private static List<Wall> plain(Size size, Rng random) {
        List<Wall> walls = IntStream.range(0, size.cells())
                .boxed()
                .flatMap(cell -> List.of(new Wall(cell, Heading.RIGHT), new Wall(cell, Heading.DOWN)).stream())
                .filter(wall -> size.neighbour(wall.cell(), wall.side()) >= 0)
                .toList();
        int[] regions = IntStream.range(0, size.cells()).toArray();
        List<Wall> fallen = new ArrayList<>();
        for (int index : random.permutation(walls.size())) {
            Wall wall = walls.get(index);
            int here = regions[wall.cell()];
            int there = regions[size.neighbour(wall.cell(), wall.side())];
            if (here != there) {
                fallen.add(wall);
                Arrays.setAll(regions, cell -> regions[cell] == there ? here : regions[cell]);
            }
        }
        return fallen;
    }
}
