package org.clew.api.maze;

import org.clew.api.Rng;

/** Where a generated maze has its start and goal. */
public enum Endpoints {
    /** Two different corners, drawn at random. */
    CORNERS,
    /** From the top left to the bottom right. */
    DIAGONAL;

    CellMaze place(Carving carving, Rng random) {
        int last = carving.size().cells() - 1;
        int width = carving.size().width();
        if (this == DIAGONAL) {
            return carving.toMaze(0, last);
        }
        int[] corners =
                width == 1 || width > last ? new int[] {0, last} : new int[] {0, width - 1, last - width + 1, last};
        random.shuffle(corners);
        return carving.toMaze(corners[0], corners[1]);
    }
}
