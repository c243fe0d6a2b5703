package org.clew.api.maze;

import org.clew.api.Rng;

/** Where a generated maze has its start and goal. */
public enum Endpoints {
    /** Two different corners, drawn at random. */
    CORNERS,
    /** From the top left to the bottom right. */
    DIAGONAL,
    /** From the bottom left to the one, two or four centre cells, as in micromouse contests. */
    MICROMOUSE;

    /** The maze with these walls and endpoints. Only {@link #CORNERS} draws random numbers. */
    public CellMaze place(Carving carving, Rng random) {
        Size size = carving.size();
        int last = size.cells() - 1;
        int width = size.width();
        if (this == MICROMOUSE) {
            int centre = size.cell(width / 2, size.height() / 2);
            int left = 1 - width % 2;
            int up = (1 - size.height() % 2) * width;
            return carving.toMaze(last - width + 1, centre, centre - left, centre - up, centre - left - up);
        }
        if (this == DIAGONAL) {
            return carving.toMaze(0, last);
        }
        int[] corners =
                width == 1 || width > last ? new int[] {0, last} : new int[] {0, width - 1, last - width + 1, last};
        random.shuffle(corners);
        return carving.toMaze(corners[0], corners[1]);
    }
}
