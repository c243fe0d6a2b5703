package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;
import org.clew.api.About;
import org.clew.api.BadInputException;
import org.clew.api.Plugin;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.MazeFormat;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(
        id = "wall-text",
        summary = "Text with posts every 4 columns and 2 rows, and S and G in the cells.",
        isDefault = true)
public final class WallText implements Plugin<Plugin.None, MazeFormat>, CellFormat {
    @Override
    public MazeFormat create(None parameters) {
        return this;
    }

    @Override
    public String extension() {
        return "txt";
    }

    @Override
    public boolean recognises(byte[] content) {
        return Drawing.find(content).filter(WallText::draws).isPresent();
    }

    /**
     * One sound row of posts is enough, so that a damaged file is an error and is not read as blocks. Only a lattice of
     * blocks that happens to have such a row is left to block text.
     */
    static boolean draws(Drawing drawing) {
        int[] sound = IntStream.range(0, drawing.height())
                .filter(y -> isRowOfPosts(drawing, y))
                .toArray();
        return sound.length > 0 && (2 * sound.length > drawing.height() || !BlockText.isLattice(drawing));
    }

    static boolean isPost(char letter) {
        return letter == '+' || letter == 'o' || letter == 'O';
    }

    private static boolean isRowOfPosts(Drawing drawing, int y) {
        String row = drawing.rows().get(y).text().strip();
        return row.length() > 1
                && row.length() % 4 == 1
                && IntStream.range(0, row.length())
                        .allMatch(x -> isPost(row.charAt(x)) == (x % 4 == 0) && row.charAt(x) != '|');
    }

    @Override
    public Maze read(byte[] content) {
        Drawing drawing = Drawing.find(content).orElseThrow(() -> new BadInputException("the file draws no maze"));
        return new WallTextReader(drawing).read();
    }

    @Override
    public byte[] writeCells(CellMaze maze) {
        Size size = maze.size();
        StringBuilder text = new StringBuilder("+---".repeat(size.width())).append("+\n");
        for (int y = 0; y < size.height(); y++) {
            text.append('|');
            for (int cell = size.cell(0, y); cell < size.cell(0, y + 1); cell++) {
                text.append(' ').append(Marks.of(maze, cell)).append(maze.isOpen(cell, Heading.RIGHT) ? "  " : " |");
            }
            text.append("\n+");
            for (int cell = size.cell(0, y); cell < size.cell(0, y + 1); cell++) {
                text.append(maze.isOpen(cell, Heading.DOWN) ? "   +" : "---+");
            }
            text.append('\n');
        }
        return text.toString().getBytes(UTF_8);
    }
}
