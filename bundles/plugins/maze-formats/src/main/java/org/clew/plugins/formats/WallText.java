package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Optional;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Maze;
import org.clew.api.maze.Size;
import org.osgi.service.component.annotations.Component;

@Component(service = Plugin.class)
@About(
        id = "wall-text",
        summary = "Text with posts every 4 columns and 2 rows, and S and G in the cells.",
        isDefault = true)
public final class WallText extends Format implements CellFormat {
    public WallText() {
        super("txt");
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
        int sound = 0;
        for (int y = 0; y < drawing.height(); y++) {
            sound += isRowOfPosts(drawing, y) ? 1 : 0;
        }
        return sound > 0 && (2 * sound > drawing.height() || !BlockText.isLattice(drawing));
    }

    static boolean isPost(char letter) {
        return letter == '+' || letter == 'o' || letter == 'O';
    }

    private static boolean isRowOfPosts(Drawing drawing, int y) {
        char[] row = drawing.rows().get(y).text().strip().toCharArray();
        for (int x = 0; x < row.length; x++) {
            char letter = row[x];
            if (x % 4 == 0 ? !isPost(letter) : letter == '|' || isPost(letter)) {
                return false;
            }
        }
        return row.length > 1 && row.length % 4 == 1;
    }

    @Override
    public Maze read(byte[] content) {
        return new WallTextReader(Drawing.in(content)).read();
    }

    @Override
    public Optional<Maze> readIfRecognised(byte[] content) {
        return Drawing.find(content).filter(WallText::draws).map(drawing -> new WallTextReader(drawing).read());
    }

    @Override
    public byte[] writeCells(CellMaze maze) {
        Size size = maze.size();
        int line = 4 * size.width() + 2;
        byte[] top = ("+---".repeat(size.width()) + "+\n").getBytes(UTF_8);
        byte[] closedRow = ("|   ".repeat(size.width()) + "|\n" + "+---".repeat(size.width()) + "+\n").getBytes(UTF_8);
        byte[] text = Arrays.copyOf(top, line + size.height() * closedRow.length);
        for (int y = 0, cell = 0; y < size.height(); y++) {
            int row = line + y * closedRow.length;
            System.arraycopy(closedRow, 0, text, row, closedRow.length);
            for (int centre = row + 2; centre < row + line - 2; centre += 4, cell++) {
                text[centre] = (byte) Marks.of(maze, cell);
                if (maze.isOpen(cell, Heading.RIGHT)) {
                    text[centre + 2] = ' ';
                }
                if (maze.isOpen(cell, Heading.DOWN)) {
                    Arrays.fill(text, centre + line - 1, centre + line + 2, (byte) ' ');
                }
            }
        }
        return text;
    }
}
