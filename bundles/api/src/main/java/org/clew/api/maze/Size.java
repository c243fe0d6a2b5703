package org.clew.api.maze;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.clew.api.BadInputException;

/** The size of a maze in cells. Cells are numbered row by row, from 0 at the top left. */
public record Size(int width, int height) {
    public static final int MAX_SIDE = 10_000;
    public static final int MAX_CELLS = 4_000_000;

    private static final Pattern TEXT = Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

    public Size {
        if (width < 1 || height < 1 || (long) width * height < 2) {
            throw new BadInputException(
                    "a maze of " + width + "x" + height + " is too small: it needs at least 2 cells");
        }
        if (width > MAX_SIDE || height > MAX_SIDE || width * height > MAX_CELLS) {
            throw new BadInputException("a maze of " + width + "x" + height + " is too large: the limits are "
                    + MAX_SIDE + " cells a side and " + MAX_CELLS + " in all");
        }
    }

    /** Reads a size such as {@code 10x10}. */
    public static Size parse(String text) {
        Matcher sides = TEXT.matcher(text);
        if (!sides.matches()) {
            throw new BadInputException("'" + text + "' is not a size: write width x height in cells, such as 10x10");
        }
        return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    public int cells() {
        return width * height;
    }

    public int cell(int x, int y) {
        return y * width + x;
    }

    public int x(int cell) {
        return cell % width;
    }

    public int y(int cell) {
        return cell / width;
    }

    /** What a step in this direction adds to a cell's number. */
    public int stride(Heading heading) {
        return cell(heading.dx(), heading.dy());
    }

    /** The cell on the given side, or -1 at the border. */
    public int neighbour(int cell, Heading side) {
        int x = x(cell) + side.dx();
        int neighbour = cell + stride(side);
        return x < 0 || x >= width || neighbour < 0 || neighbour >= cells() ? -1 : neighbour;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
