package org.clew.plugins.formats;

import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Size;

/** Reads wall text strictly, since a character out of place would otherwise become a wall or an opening. */
final class WallTextReader {
    private final Drawing drawing;
    private final Size size;
    private final Marks marks = new Marks();

    WallTextReader(Drawing drawing) {
        this.drawing = drawing;
        int width = drawing.rows().getFirst().text().length() - drawing.indent();
        size = new Size(Math.max(1, (width + 2) / 4), drawing.height() / 2);
    }

    CellMaze read() {
        drawing.check();
        for (int y = 0; y < drawing.height(); y++) {
            checkRow(y);
        }
        if (drawing.height() % 2 == 0) {
            throw drawing.rows()
                    .getLast()
                    .fault("the maze ends without its bottom row of posts: is the file cut short?");
        }
        Carving carving = new Carving(size);
        for (int y = 1; y < drawing.height(); y += 2) {
            readCells(carving, y);
        }
        return marks.isEmpty() ? Micromouse.withEndpoints(carving) : marks.place(carving);
    }

    private void checkRow(int y) {
        int last = 4 * size.width();
        if (y % 2 == 0) {
            char[] posts = row(y);
            for (int x = 0; x <= last; x += 4) {
                if (!WallText.isPost(posts[x]) && !isClearing(x, y)) {
                    throw drawing.fault(
                            x, y, "a post is missing: write + or o in every fourth column of every second line");
                }
            }
        }
        if (drawing.rows().get(y).text().length() > drawing.indent() + last + 1) {
            throw drawing.fault(last + 1, y, "the line is longer than the maze's top: make all lines equally long");
        }
    }

    /** A post that no wall touches may be left out, as it is in the middle of a contest maze. */
    private boolean isClearing(int x, int y) {
        return x > 0
                && x < 4 * size.width()
                && y > 0
                && y < drawing.height() - 1
                && drawing.at(x, y) == ' '
                && Heading.ALL.stream().allMatch(side -> drawing.at(x + side.dx(), y + side.dy()) == ' ');
    }

    private char[] row(int y) {
        return drawing.row(y, 4 * size.width() + 1);
    }

    /** A row of cells. The sides above and to the left are those of earlier cells, unless they are the border. */
    private void readCells(Carving carving, int y) {
        char[] above = row(y - 1);
        char[] row = row(y);
        char[] below = row(y + 1);
        for (int x = 2, cell = size.cell(0, y / 2); x < row.length; x += 4, cell++) {
            readMark(cell, row, x, y);
            if (y == 1) {
                readSide(carving, cell, Heading.UP, above, x, y - 1);
            }
            readSide(carving, cell, Heading.RIGHT, row, x + 2, y);
            readSide(carving, cell, Heading.DOWN, below, x, y + 1);
            if (x == 2) {
                readSide(carving, cell, Heading.LEFT, row, x - 2, y);
            }
        }
    }

    private void readMark(int cell, char[] row, int centre, int y) {
        for (int x = centre - 1; x <= centre + 1; x++) {
            switch (row[x]) {
                case ' ' -> {}
                case 'G', 'g' -> marks.addGoal(cell);
                case 'S', 's' -> {
                    if (!marks.addStart(cell)) {
                        throw drawing.fault(x, y, "this is a second start: keep one S");
                    }
                }
                default ->
                    throw drawing.fault(
                            x,
                            y,
                            Line.quote(String.valueOf(row[x]))
                                    + " is inside a cell, which holds only S, G or spaces: walls go in every fourth"
                                    + " column");
            }
        }
    }

    private void readSide(Carving carving, int cell, Heading side, char[] row, int x, int y) {
        char middle = row[x];
        if (middle == 'S' || middle == 's' || middle == 'G' || middle == 'g') {
            throw drawing.fault(x, y, "this mark is where a wall goes: move it to the centre of a cell");
        }
        int reach = Math.abs(side.dy());
        if (middle != ' ' || row[x - reach] != ' ' || row[x + reach] != ' ') {
            return;
        }
        if (size.neighbour(cell, side) >= 0) {
            carving.open(cell, side);
        } else if (!marks.contains(cell)) {
            throw drawing.fault(x, y, "the border is open: close it, or mark the cell behind the gap with S or G");
        }
    }
}
