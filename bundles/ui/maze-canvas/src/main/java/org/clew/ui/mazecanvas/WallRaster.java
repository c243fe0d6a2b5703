package org.clew.ui.mazecanvas;

import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;

/** Works out which pixels the walls of a maze of cells cover, in time that depends on the pixels alone. */
final class WallRaster {
    /** With fewer pixels for a cell than this, walls cannot be told apart and only shade it. */
    private static final double LEAST_CRISP = 2;

    private static final double THICKNESS = 0.09;
    private static final int FULL = 255;
    private static final int SHADE = 70;
    private static final int UP = 1 << Heading.UP.ordinal();
    private static final int LEFT = 1 << Heading.LEFT.ordinal();

    private final byte[] openings;
    private final int width;
    private final int height;

    WallRaster(CellMaze maze) {
        openings = maze.openings();
        width = maze.size().width();
        height = maze.size().height();
    }

    /**
     * The opacity of each pixel of a square, row by row.
     *
     * @param scale pixels for each cell
     * @param left in pixels from the maze's corner, as is {@code top}
     */
    byte[] cover(double scale, int left, int top, int side) {
        int[] columns = strips(scale, left, side);
        int[] rows = strips(scale, top, side);
        byte[] opacity = new byte[side * side];
        for (int y = 0; y < side; y++) {
            if (y > 0 && rows[y] == rows[y - 1]) {
                System.arraycopy(opacity, (y - 1) * side, opacity, y * side, side);
                continue;
            }
            for (int x = 0; x < side; x++) {
                opacity[y * side + x] = (byte)
                        (scale < LEAST_CRISP
                                ? shade(columns[x] >> 1, rows[y] >> 1)
                                : isWall(columns[x], rows[y]) ? FULL : 0);
            }
        }
        return opacity;
    }

    /** For each pixel along an axis, 2n if it lies on the line before cell n, and 2n + 1 if inside that cell. */
    private static int[] strips(double scale, int first, int count) {
        int thickness = (int) Math.max(1, Math.round(scale * THICKNESS));
        int[] strips = new int[count];
        for (int i = 0; i < count; i++) {
            int pixel = first + i + thickness / 2;
            int cell = (int) Math.ceil((pixel + 0.5) / scale) - 1;
            strips[i] = 2 * cell + (pixel - Math.round(cell * scale) < thickness ? 0 : 1);
        }
        return strips;
    }

    private boolean isWall(int column, int row) {
        if (column < 0 || row < 0 || column > 2 * width || row > 2 * height) {
            return false;
        }
        if (column == 2 * width || row == 2 * height) {
            return true;
        }
        int open = openings[row / 2 * width + column / 2];
        if (column % 2 == 1) {
            return row % 2 == 1 ? open == 0 : (open & UP) == 0;
        }
        if (row % 2 == 1) {
            return (open & LEFT) == 0;
        }
        return (open & (UP | LEFT)) != (UP | LEFT) || isWall(column - 1, row) || isWall(column, row - 1);
    }

    private int shade(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            return 0;
        }
        int open = openings[y * width + x];
        return open == 0 ? FULL : SHADE * Integer.bitCount(~open & (UP | LEFT));
    }
}
