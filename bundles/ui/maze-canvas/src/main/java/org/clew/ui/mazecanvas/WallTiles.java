package org.clew.ui.mazecanvas;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import org.clew.api.maze.CellMaze;
import org.clew.engine.replay.Square;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.jspecify.annotations.Nullable;

/** Draws the walls of a maze of cells from cached square images, made only as they come into sight. */
final class WallTiles {
    /** In points. A multiple of 4 is a whole number of pixels at every usual screen scale. */
    private static final int SIDE = 256;

    private static final int MAX_TILES = 160;

    private final SequencedMap<Square, Image> tiles = new LinkedHashMap<>(MAX_TILES, 0.75f, true);
    private @Nullable Look look;
    private @Nullable WallRaster raster;

    private record Look(CellMaze maze, double scale, Color colour) {}

    void paint(GC gc, CellMaze maze, Viewport viewport, Color colour) {
        Look wanted = new Look(maze, viewport.scale(), colour);
        if (raster == null || look == null || !look.maze.equals(maze)) {
            raster = new WallRaster(maze);
        }
        if (!wanted.equals(look)) {
            clear();
        }
        look = wanted;
        int left = (int) viewport.x(0);
        int top = (int) viewport.y(0);
        // The border reaches half its thickness beyond the cells.
        int rim = (int) viewport.scale() / 8 + 1;
        int right = Math.min(viewport.width(), (int) viewport.x(maze.size().width()) + rim) - left;
        int bottom = Math.min(viewport.height(), (int) viewport.y(maze.size().height()) + rim) - top;
        for (int row = Math.max(0, (rim - top) / SIDE); row * SIDE - rim <= bottom; row++) {
            for (int column = Math.max(0, (rim - left) / SIDE); column * SIDE - rim <= right; column++) {
                Image tile = tiles.get(new Square(column, row));
                if (tile == null) {
                    tile = new Image(gc.getDevice(), pixels(raster, wanted, column * SIDE - rim, row * SIDE - rim));
                    keep(new Square(column, row), tile);
                }
                gc.drawImage(tile, left + column * SIDE - rim, top + row * SIDE - rim);
            }
        }
    }

    void clear() {
        tiles.values().forEach(Image::dispose);
        tiles.clear();
    }

    private void keep(Square square, Image tile) {
        if (tiles.size() == MAX_TILES) {
            requireNonNull(tiles.pollFirstEntry()).getValue().dispose();
        }
        tiles.put(square, tile);
    }

    private static ImageDataProvider pixels(WallRaster raster, Look look, int left, int top) {
        return percent -> {
            int side = SIDE * percent / 100;
            ImageData data = new ImageData(side, side, 32, new PaletteData(0xff00, 0xff0000, 0xff000000));
            int[] row = new int[side];
            Arrays.fill(row, data.palette.getPixel(look.colour.getRGB()));
            data.setPixels(0, 0, side, row, 0);
            for (int y = 1; y < side; y++) {
                System.arraycopy(data.data, 0, data.data, y * data.bytesPerLine, data.bytesPerLine);
            }
            data.alphaData = raster.cover(look.scale * percent / 100, left * percent / 100, top * percent / 100, side);
            return data;
        };
    }
}
