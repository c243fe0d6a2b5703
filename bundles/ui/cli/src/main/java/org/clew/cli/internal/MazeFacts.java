package org.clew.cli.internal;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/**
 * What {@code maze info} says of a maze of cells.
 *
 * @param loops the walls that could be put up without cutting any cell off from another
 * @param closedOff the cells from which no goal can be reached
 */
record MazeFacts(int deadEnds, int loops, int closedOff) {
    static MazeFacts of(CellMaze maze) {
        Size size = maze.size();
        Carving walls = Carving.of(maze);
        int passages = IntStream.range(0, size.cells()).map(walls::exits).sum() / 2;
        return new MazeFacts(
                count(size, cell -> walls.exits(cell) == 1),
                passages - size.cells() + regions(maze),
                count(size, cell -> maze.distance(cell) == CellMaze.UNREACHABLE));
    }

    private static int count(Size size, IntPredicate test) {
        return (int) IntStream.range(0, size.cells()).filter(test).count();
    }

    private static int regions(CellMaze maze) {
        BitSet seen = new BitSet();
        int[] pending = new int[maze.size().cells()];
        int regions = 0;
        for (int first = 0; first < pending.length; first = seen.nextClearBit(first), regions++) {
            seen.set(first);
            pending[0] = first;
            for (int count = 1; count > 0; ) {
                int cell = pending[--count];
                for (Heading side : Heading.ALL) {
                    int next = cell + maze.size().stride(side);
                    if (maze.isOpen(cell, side) && !seen.get(next)) {
                        seen.set(next);
                        pending[count++] = next;
                    }
                }
            }
        }
        return regions;
    }
}
