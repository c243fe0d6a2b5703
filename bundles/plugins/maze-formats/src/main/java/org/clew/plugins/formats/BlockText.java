package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.plugins.formats.Blocks.Block;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(id = "block-text", summary = "Text with one character for each block, in which a space is open.")
public final class BlockText extends Format implements CellFormat {
    public BlockText() {
        super("txt");
    }

    @Override
    public boolean recognises(byte[] content) {
        return Drawing.find(content)
                        .filter(drawing -> !WallText.draws(drawing) && hasBorder(drawing))
                        .isPresent()
                && Numbers.sample(content).isEmpty();
    }

    /** A top that is mostly wall, and a right side in most rows, tell a maze from a list of symbols. */
    private static boolean hasBorder(Drawing drawing) {
        int[] lengths = drawing.rows().stream()
                .mapToInt(row -> row.text().length() - drawing.indent())
                .sorted()
                .toArray();
        int usual = lengths[lengths.length / 2];
        long walls = drawing.rows()
                .getFirst()
                .text()
                .chars()
                .filter(letter -> letter != ' ')
                .count();
        return usual >= 3 && 2 * walls > usual;
    }

    static boolean isLattice(Drawing drawing) {
        return (long) drawing.width() * drawing.height() <= Blocks.MAX_COUNT
                && blocks(drawing).isLattice();
    }

    @Override
    public Maze read(byte[] content) {
        Drawing drawing = Drawing.in(content);
        Blocks.checkSize(drawing.width(), drawing.height());
        drawing.check();
        Blocks blocks = blocks(drawing);
        return (blocks.gaps().length == 0 && !hasMarks(drawing) ? blocks(withCorridor(drawing)) : blocks).toMaze();
    }

    private static boolean hasMarks(Drawing drawing) {
        return drawing.rows().stream()
                .anyMatch(row -> row.text().chars().anyMatch(letter -> "SAsa".indexOf(letter) >= 0));
    }

    /** Blank lines are skipped, but one alone in a maze with no other way in is a corridor from side to side. */
    private static Drawing withCorridor(Drawing drawing) {
        List<Line> rows = new ArrayList<>(drawing.rows());
        if (rows.getLast().number() - rows.getFirst().number() == rows.size()) {
            int y = 1;
            while (rows.get(y).number() == rows.get(y - 1).number() + 1) {
                y++;
            }
            rows.add(y, new Line(rows.get(y).number() - 1, ""));
        }
        return new Drawing(rows, drawing.indent(), drawing.width(), drawing.filler());
    }

    private static Blocks blocks(Drawing drawing) {
        boolean dotsAreOpen = drawing.at(0, 0) != '.';
        Blocks.Source source = new Blocks.Source() {
            @Override
            public Block at(int x, int y) {
                return switch (drawing.at(x, y)) {
                    case ' ' -> Block.OPEN;
                    case '.' -> dotsAreOpen ? Block.OPEN : Block.WALL;
                    case 'S', 's', 'A', 'a' -> Block.START;
                    case 'G', 'g', 'B', 'b' -> Block.GOAL;
                    default -> Block.WALL;
                };
            }

            @Override
            public BadInputException fault(int x, int y, String message) {
                return drawing.fault(x, y, message);
            }
        };
        return new Blocks(source, drawing.width(), drawing.height());
    }

    @Override
    public byte[] writeCells(CellMaze maze) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y <= 2 * maze.size().height(); y++) {
            for (int x = 0; x <= 2 * maze.size().width(); x++) {
                text.append("# SG".charAt(Blocks.of(maze, x, y).ordinal()));
            }
            text.append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
