package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(id = "micromouse-numbers", summary = "Text with a line for each cell: x y N E S W, with 1 for a wall.")
public final class MicromouseNumbers extends Format implements CellFormat {
    private static final Pattern CELL =
            Pattern.compile("(\\d{1,9})\\s+(\\d{1,9})\\s+([01])\\s+([01])\\s+([01])\\s+([01])");

    private record Cell(int line, int x, int y, byte walls) {}

    public MicromouseNumbers() {
        super("num");
    }

    @Override
    public boolean recognises(byte[] content) {
        List<Line> sample = Numbers.sample(content);
        return 2
                        * sample.stream()
                                .filter(line -> CELL.matcher(line.text()).matches())
                                .count()
                > sample.size();
    }

    @Override
    public Maze read(byte[] content) {
        List<Cell> cells = new ArrayList<>();
        Size size = new Size(1, 2);
        int width = 1;
        int height = 1;
        for (Iterator<Line> lines = Numbers.body(content).iterator();
                lines.hasNext() && cells.size() <= Size.MAX_CELLS; ) {
            Cell cell = parse(lines.next());
            cells.add(cell);
            // The size is checked as it grows, so that a huge maze is refused early.
            if (cell.x() >= width || cell.y() >= height) {
                width = Math.max(width, cell.x() + 1);
                height = Math.max(height, cell.y() + 1);
                size = new Size(width, height);
            }
        }
        return assemble(size, cells);
    }

    private static Cell parse(Line line) {
        Matcher numbers = CELL.matcher(line.text());
        if (!numbers.matches()) {
            throw line.fault(Line.quote(line.text()) + " is not a cell: write x y N E S W, with 0 or 1 for each wall");
        }
        int walls = 0;
        for (int side = 0; side < 4; side++) {
            walls |= (line.at(numbers.start(3 + side)) - '0') << side;
        }
        return new Cell(
                line.number(), Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)), (byte) walls);
    }

    private static CellMaze assemble(Size size, List<Cell> cells) {
        byte[] walls = new byte[size.cells()];
        int[] lines = new int[size.cells()];
        for (Cell given : cells) {
            int cell = Micromouse.cell(size, given.x(), given.y());
            if (lines[cell] != 0) {
                throw new BadInputException("line " + given.line() + ": " + Micromouse.name(size, cell) + " is on line "
                        + lines[cell] + " already: keep one of them");
            }
            lines[cell] = given.line();
            walls[cell] = given.walls();
        }
        for (int cell = 0; cell < lines.length; cell++) {
            if (lines[cell] == 0) {
                throw new BadInputException(
                        Micromouse.name(size, cell) + " is missing: a maze of " + size + " needs a line for each cell");
            }
        }
        return Micromouse.toMaze(size, walls, cell -> "line " + lines[cell]);
    }

    @Override
    public byte[] writeCells(CellMaze maze) {
        Micromouse.checkEndpoints(maze);
        StringBuilder text = new StringBuilder();
        for (int x = 0; x < maze.size().width(); x++) {
            for (int y = 0; y < maze.size().height(); y++) {
                int walls = Micromouse.walls(maze, Micromouse.cell(maze.size(), x, y));
                text.append(x).append(' ').append(y);
                for (int side = 0; side < 4; side++) {
                    text.append(' ').append(walls >> side & 1);
                }
                text.append('\n');
            }
        }
        return text.toString().getBytes(UTF_8);
    }
}
