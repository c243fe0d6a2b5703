package org.clew.plugins.formats;

import java.util.stream.IntStream;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(id = "micromouse-binary", summary = "The 256 bytes of a 16x16 contest maze, one for each cell's walls.")
public final class MicromouseBinary extends Format implements CellFormat {
    private static final int SIDE = 16;
    private static final Size SIZE = new Size(SIDE, SIDE);

    public MicromouseBinary() {
        super("maz");
    }

    @Override
    public boolean recognises(byte[] content) {
        if (content.length == SIZE.cells() && hasBorder(content)) {
            return true;
        }
        if (content.length > 8 * SIZE.cells() || !Line.isBinary(content)) {
            return false;
        }
        long cells = IntStream.range(0, content.length)
                .filter(i -> content[i] > 0 && content[i] < 16)
                .count();
        return 4 * cells > 3L * content.length;
    }

    /** Some programs keep flags of their own in the upper four bits, so those say nothing. */
    private static boolean hasBorder(byte[] content) {
        return IntStream.range(0, SIDE)
                .allMatch(i -> (content[SIDE * i + SIDE - 1] & 1) != 0
                        && (content[SIDE * (SIDE - 1) + i] & 2) != 0
                        && (content[SIDE * i] & 4) != 0
                        && (content[i] & 8) != 0);
    }

    @Override
    public Maze read(byte[] content) {
        if (content.length != SIZE.cells()) {
            throw new BadInputException("a binary micromouse maze has 256 bytes, and this has " + content.length
                    + ": copy the file again, as binary");
        }
        byte[] walls = new byte[SIZE.cells()];
        for (int cell = 0; cell < walls.length; cell++) {
            walls[cell] = content[offset(cell)];
        }
        return Micromouse.toMaze(SIZE, walls, cell -> "byte " + offset(cell));
    }

    @Override
    public byte[] writeCells(CellMaze maze) {
        if (!maze.size().equals(SIZE)) {
            throw new BadInputException("micromouse-binary holds only mazes of " + SIZE + ", not " + maze.size()
                    + ": use micromouse-numbers");
        }
        Micromouse.checkEndpoints(maze);
        byte[] content = new byte[SIZE.cells()];
        for (int cell = 0; cell < content.length; cell++) {
            content[offset(cell)] = (byte) Micromouse.walls(maze, cell);
        }
        return content;
    }

    private static int offset(int cell) {
        return SIDE * SIZE.x(cell) + SIDE - 1 - SIZE.y(cell);
    }
}
