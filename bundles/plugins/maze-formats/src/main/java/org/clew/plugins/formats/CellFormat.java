package org.clew.plugins.formats;

import org.clew.api.BadInputException;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;

/** A format that holds mazes of cells only. */
interface CellFormat extends MazeFormat {
    byte[] writeCells(CellMaze maze);

    @Override
    default byte[] write(Maze maze) {
        if (maze instanceof CellMaze cells) {
            return writeCells(cells);
        }
        throw new BadInputException("a maze of free wall segments has no cells: write it in the format segments");
    }
}
