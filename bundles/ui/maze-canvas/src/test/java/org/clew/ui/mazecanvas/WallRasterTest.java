package org.clew.ui.mazecanvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.clew.api.Rng;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WallRasterTest {
    private static final Size SIZE = new Size(9, 6);
    private static final int RIM = 8;
    private static final int SIDE = 400;

    private static CellMaze maze() {
        Rng random = Rng.of(5);
        Carving carving = new Carving(SIZE);
        for (int cell = 0; cell < SIZE.cells(); cell++) {
            for (Heading side : Heading.ALL) {
                if (SIZE.neighbour(cell, side) >= 0 && random.chance(0.25)) {
                    carving.open(cell, side);
                }
            }
        }
        return carving.toMaze(0, 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 3.7, 8, 12.5, 40})
    void coversJustTheWallsAndTheClosedCells(double scale) {
        CellMaze maze = maze();
        byte[] pixels = new WallRaster(maze).cover(scale, -RIM, -RIM, SIDE);
        for (int cell = 0; cell < SIZE.cells(); cell++) {
            double x = SIZE.x(cell) + 0.5;
            double y = SIZE.y(cell) + 0.5;
            assertThat(isCovered(pixels, scale, x, y)).isEqualTo(maze.openings()[cell] == 0);
            for (Heading side : Heading.ALL) {
                assertThat(isCovered(pixels, scale, x + side.dx() / 2.0, y + side.dy() / 2.0))
                        .as("side %s of cell %d", side, cell)
                        .isEqualTo(!maze.isOpen(cell, side));
            }
        }
        assertThat(isCovered(pixels, scale, SIZE.width() + 0.7, 1)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.6, 2.3, 17})
    void tilesJoinWithoutASeam(double scale) {
        WallRaster raster = new WallRaster(maze());
        byte[] whole = raster.cover(scale, 0, 0, 64);
        byte[] part = raster.cover(scale, 3, 2, 32);
        for (int y = 0; y < 32; y++) {
            assertThat(Arrays.copyOfRange(part, 32 * y, 32 * y + 32))
                    .isEqualTo(Arrays.copyOfRange(whole, 64 * (y + 2) + 3, 64 * (y + 2) + 35));
        }
    }

    private static boolean isCovered(byte[] pixels, double scale, double x, double y) {
        return pixels[(int) ((Math.round(y * scale) + RIM) * SIDE + Math.round(x * scale) + RIM)] != 0;
    }
}
