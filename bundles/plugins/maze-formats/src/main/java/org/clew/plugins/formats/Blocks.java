package org.clew.plugins.formats;

import java.util.stream.IntStream;
import org.clew.api.BadInputException;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/** A picture of wall blocks and open blocks, from text or pixels, without its empty margin. */
final class Blocks {
    /** The most blocks in a picture: the lattice of the largest maze, and a margin. */
    static final int MAX_COUNT = 5 * Size.MAX_CELLS;

    private final Source source;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    enum Block {
        WALL,
        OPEN,
        START,
        GOAL
    }

    /** The picture as its file has it. */
    interface Source {
        Block at(int x, int y);

        BadInputException fault(int x, int y, String message);
    }

    Blocks(Source source, int fullWidth, int fullHeight) {
        checkSize(fullWidth, fullHeight);
        int minX = fullWidth;
        int minY = fullHeight;
        int maxX = -1;
        int maxY = -1;
        for (int y = 0; y < fullHeight; y++) {
            for (int x = 0; x < fullWidth; x++) {
                if (source.at(x, y) != Block.OPEN) {
                    minX = Math.min(minX, x);
                    minY = Math.min(minY, y);
                    maxX = Math.max(maxX, x);
                    maxY = y;
                }
            }
        }
        this.source = source;
        left = minX;
        top = minY;
        width = Math.max(0, maxX - minX + 1);
        height = Math.max(0, maxY - minY + 1);
    }

    static void checkSize(long width, long height) {
        if (width * height > MAX_COUNT) {
            throw new BadInputException("a picture of " + width + "x" + height + " blocks is too large: the limit is "
                    + MAX_COUNT + " blocks, for a maze of up to " + Size.MAX_CELLS + " cells");
        }
    }

    /** The block of a maze's lattice, which is 2w + 1 by 2h + 1 blocks. */
    static Block of(CellMaze maze, int x, int y) {
        if (x == 0 || y == 0 || (x % 2 == 0 && y % 2 == 0)) {
            return Block.WALL;
        }
        int cell = maze.size().cell((x - 1) / 2, (y - 1) / 2);
        if (x % 2 == 0 || y % 2 == 0) {
            return maze.isOpen(cell, x % 2 == 0 ? Heading.RIGHT : Heading.DOWN) ? Block.OPEN : Block.WALL;
        }
        if (cell == maze.start()) {
            return Block.START;
        }
        return maze.isGoal(cell) ? Block.GOAL : Block.OPEN;
    }

    private Block at(int x, int y) {
        return source.at(left + x, top + y);
    }

    private boolean isWall(int x, int y) {
        return at(x, y) == Block.WALL;
    }

    boolean isLattice() {
        return height % 2 == 1 && isLatticeAbove(height);
    }

    /** With both marks in what is left, a lattice that lost its end would pass for a picture with a cell in each block. */
    private boolean isCutShort() {
        return isLatticeAbove(height - 1)
                && IntStream.range(0, width)
                                .filter(x -> at(x, height - 1) == Block.OPEN)
                                .count()
                        > 2;
    }

    private boolean isLatticeAbove(int end) {
        if (width < 3 || end < 3 || width % 2 == 0) {
            return false;
        }
        for (int y = 0; y < end; y++) {
            for (int x = y % 2; x < width; x += 2) {
                if (isWall(x, y) != (y % 2 == 0)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The blocks of the border that are not wall, numbered in reading order. */
    int[] gaps() {
        IntStream.Builder gaps = IntStream.builder();
        for (int y = 0; y < height; y++) {
            int stride = y == 0 || y == height - 1 ? 1 : Math.max(1, width - 1);
            for (int x = 0; x < width; x += stride) {
                if (!isWall(x, y)) {
                    gaps.add(y * width + x);
                }
            }
        }
        return gaps.build().toArray();
    }

    CellMaze toMaze() {
        if (isCutShort()) {
            throw fault((height - 1) * width, "the maze ends without its bottom border: is the file cut short?");
        }
        int pitch = isLattice() ? 2 : 1;
        Size size = new Size(width / pitch, height / pitch);
        Carving carving = new Carving(size);
        for (int cell = 0; cell < size.cells(); cell++) {
            int x = pitch * size.x(cell) + pitch - 1;
            int y = pitch * size.y(cell) + pitch - 1;
            if (x + pitch < width && !isWall(x, y) && !isWall(x + 1, y)) {
                carving.open(cell, Heading.RIGHT);
            }
            if (y + pitch < height && !isWall(x, y) && !isWall(x, y + 1)) {
                carving.open(cell, Heading.DOWN);
            }
        }
        Marks marks = marks(size, pitch);
        if (!marks.isEmpty()) {
            return marks.place(carving);
        }
        int[] gaps = gaps();
        if (gaps.length != 2) {
            throw wrongGaps(gaps);
        }
        return carving.toMaze(cellAt(gaps[0], size, pitch), cellAt(gaps[1], size, pitch));
    }

    private BadInputException wrongGaps(int[] gaps) {
        String message = "the border has " + gaps.length + (gaps.length == 1 ? " open block" : " open blocks")
                + ": leave exactly two, each one block wide, or mark the start and the goal";
        return gaps.length < 2 ? new BadInputException(message) : fault(gaps[2], message);
    }

    private Marks marks(Size size, int pitch) {
        Marks marks = new Marks();
        for (int block = 0; block < width * height; block++) {
            Block kind = at(block % width, block / width);
            if (kind == Block.GOAL) {
                marks.addGoal(cellAt(block, size, pitch));
            } else if (kind == Block.START && !marks.addStart(cellAt(block, size, pitch))) {
                throw fault(block, "this is a second start: keep one");
            }
        }
        return marks;
    }

    /** A gap in the border of a lattice stands for the cell behind it. */
    private int cellAt(int block, Size size, int pitch) {
        if (pitch == 1) {
            return block;
        }
        int x = Math.clamp(block % width, 1, width - 2);
        int y = Math.clamp(block / width, 1, height - 2);
        if (x % 2 == 0 || y % 2 == 0) {
            throw fault(block, "this mark lies between two cells: move it into one of them");
        }
        return size.cell(x / 2, y / 2);
    }

    private BadInputException fault(int block, String message) {
        return source.fault(left + block % width, top + block / width, message);
    }
}
