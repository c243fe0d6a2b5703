package org.clew.plugins.formats;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.clew.plugins.formats.Blocks.Block;

/** An image with one pixel for each block. */
record BlockImage(ImageFile file) implements CellFormat {
    /** In the order of {@link Block}. */
    private static final int[] PALETTE = {Pixels.BLACK, Pixels.WHITE, Pixels.START, Pixels.GOAL};

    @Override
    public String extension() {
        return file.extension();
    }

    /** A picture of many colours that is no maze, such as a preview beside the mazes, is not a damaged one. */
    @Override
    public boolean recognises(byte[] content) {
        if (!file.begins(content)) {
            return false;
        }
        boolean isMeant = true;
        try {
            Pixels pixels = new Pixels(file.decode(content));
            if (!pixels.hasFewColours()) {
                isMeant = false;
                pixels.toMaze();
            }
            return true;
        } catch (BadInputException e) {
            return isMeant;
        }
    }

    @Override
    public Maze read(byte[] content) {
        return new Pixels(file.decode(content)).toMaze();
    }

    /** Gaps in the border, which other programs read too, if they can say where the start and goal are; else marks. */
    @Override
    public byte[] writeCells(CellMaze maze) {
        int width = 2 * maze.size().width() + 1;
        int height = 2 * maze.size().height() + 1;
        int entrance = gaps(maze.size(), maze.start()).min().orElse(Integer.MAX_VALUE);
        int exit = gaps(maze.size(), maze.goals()[0]).max().orElse(-1);
        boolean byGaps = maze.goals().length == 1 && entrance < exit;
        int bits = byGaps ? 1 : 4;
        IndexColorModel palette = new IndexColorModel(
                bits, 1 << bits, Arrays.copyOf(PALETTE, 1 << bits), 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY, palette);
        for (int block = 0; block < width * height; block++) {
            Block kind = Blocks.of(maze, block % width, block / width);
            boolean isOpened = byGaps && (kind != Block.WALL || block == entrance || block == exit);
            image.getRaster().setSample(block % width, block / width, 0, (isOpened ? Block.OPEN : kind).ordinal());
        }
        return file.encode(image);
    }

    /** The blocks of the border that lie beside a cell, numbered in reading order. */
    private static IntStream gaps(Size size, int cell) {
        return Heading.ALL.stream()
                .filter(side -> size.neighbour(cell, side) < 0)
                .mapToInt(side ->
                        (2 * size.y(cell) + 1 + side.dy()) * (2 * size.width() + 1) + 2 * size.x(cell) + 1 + side.dx());
    }
}
