package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.clew.api.maze.Carving;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Heading;
import org.clew.api.maze.Point;
import org.clew.api.maze.SegmentMaze;
import org.clew.api.maze.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One maze, written out in each format without the product's writers. */
class FixturesTest {
    private static final String WALLS = """
        +---+---+---+
        |           |
        +   +---+   +
        |   | G     |
        +   +---+---+
        | S         |
        +---+---+---+
        """;
    private static final String GAPS = """
        # #####
        #     #
        # ### #
        # #   #
        # #####
        #     \s
        #######
        """;

    private static Carving carving() {
        Carving carving = new Carving(new Size(3, 3));
        IntStream.of(0, 1, 4, 6, 7).forEach(cell -> carving.open(cell, Heading.RIGHT));
        IntStream.of(0, 2, 3).forEach(cell -> carving.open(cell, Heading.DOWN));
        return carving;
    }

    @Test
    void wallTextIsReadWithAndWithoutMarks() {
        CellMaze maze = carving().toMaze(6, 4);
        assertThat(Formats.read(WALLS)).isEqualTo(maze);
        assertThat(Formats.read(WALLS.replaceAll("[SG]", " ").replace('+', 'o')))
                .isEqualTo(maze);
        assertThat(Formats.read(WALLS.replace("---", " . ").replace('|', ':'))).isEqualTo(maze);
        assertThat(Formats.read(WALLS.replace("---", "xxx").replace('+', 'o'))).isEqualTo(maze);
        assertThat(Formats.read(WALLS.replace("| S", "  S"))).isEqualTo(maze);
        assertThat(new String(new WallText().write(maze), UTF_8)).isEqualTo(WALLS);
    }

    @Test
    void aPostThatNoWallTouchesMayBeLeftOut() {
        String room = "+---+---+\n| S     |\n+   %s   +\n|     G |\n+---+---+\n";
        assertThat(Formats.read(room.replace("%s", " "))).isEqualTo(Formats.read(room.replace("%s", "+")));
    }

    @Test
    void micromouseNumbersRunUpward() {
        assertThat(Formats.read("""
            0 0 0 0 1 1
            0 1 0 1 0 1
            0 2 1 0 0 1
            1 0 1 0 1 0
            1 1 1 0 1 1
            1 2 1 0 1 0
            2 0 1 1 1 0
            2 1 0 1 1 0
            2 2 1 1 0 0
            """)).isEqualTo(carving().toMaze(6, 4));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0xF0})
    void micromouseBytesRunUpEachColumn(int flags) {
        byte[] content = new byte[256];
        Arrays.fill(content, (byte) (15 | flags));
        content[0] = 14;
        content[1] = 9;
        content[17] = 7;
        Carving carving = new Carving(new Size(16, 16));
        carving.open(240, Heading.UP);
        carving.open(224, Heading.RIGHT);
        assertThat(Formats.read(content)).isEqualTo(carving.toMaze(240, 119, 120, 135, 136));
    }

    @Test
    void aLatticeOfBlocksLeadsFromTheFirstGapToTheSecond() {
        CellMaze maze = carving().toMaze(0, 8);
        assertThat(Formats.read(GAPS)).isEqualTo(maze);
        assertThat(Formats.read(GAPS.replace('#', '█').indent(3))).isEqualTo(maze);
        assertThat(Formats.read(GAPS.replace('#', 'X'))).isEqualTo(maze);
        assertThat(Formats.read(GAPS.replace(' ', '.'))).isEqualTo(maze);
        assertThat(Formats.read("+-+-+\nA   |\n+-+ +\n|B  |\n+---+"))
                .extracting("start")
                .isEqualTo(0);
    }

    @Test
    void otherPicturesHaveOneCellForEachBlock() {
        CellMaze maze = (CellMaze) Formats.read("######\n#A # #\n#   B#\n######\n");
        assertThat(maze.size()).isEqualTo(new Size(6, 4));
        assertThat(maze.distance(maze.start())).isEqualTo(4);
        assertThat(maze.distance(0)).isEqualTo(CellMaze.UNREACHABLE);
    }

    @Test
    void aBlankLineIsACorridorOnlyIfTheMazeHasNoOtherWayIn() {
        CellMaze maze = (CellMaze) Formats.read("#####\n#   #\n# ###\n\n#####\n");
        assertThat(maze.size()).isEqualTo(new Size(2, 2));
        assertThat(maze.start()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "PNG, 0, FF000000, FFFFFFFF",
        "PNG, 3, FFFFFFFF, FF000000",
        "PNG, 1, FF203080, 00123456",
        "BMP, 2, FF000000, FFFFFFFF"
    })
    void imagesMayHaveAnyColoursAndAMargin(ImageFile file, int margin, String wall, String open) {
        int side = 7 + 2 * margin;
        BufferedImage image = new BufferedImage(
                side, side, file == ImageFile.PNG ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        List<String> rows = GAPS.lines().toList();
        for (int y = -margin; y < 7 + margin; y++) {
            for (int x = -margin; x < 7 + margin; x++) {
                boolean isWall =
                        x >= 0 && y >= 0 && x < 7 && y < 7 && rows.get(y).charAt(x) == '#';
                image.setRGB(x + margin, y + margin, Integer.parseUnsignedInt(isWall ? wall : open, 16));
            }
        }
        assertThat(Formats.read(file.encode(image))).isEqualTo(carving().toMaze(0, 8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2;3 4;90;5.5 6;0 0 9 0;9 0 9 -9",
                "2;3 4;90;5.5 6;7 7;0 0 9 0;9 0 9 -9",
                "400;2;3 4;90;5.5 6;7 7;0 0 9 0;9 0 9 -9",
                "0;400;2;3 4;90;5.5 6;7 7;0 0 9 0;9 0 9 -9",
                "# walls;2;3\t4 # start;9e1;5.5 6;;0 0 9 0;9 0 9 -9",
                "2 3 4 90 5.5 6 0 0 9 0 9 0 9 -9"
            })
    void segmentsComeInFourDialects(String lines) {
        List<SegmentMaze.Wall> walls = List.of(
                new SegmentMaze.Wall(new Point(0, 0), new Point(9, 0)),
                new SegmentMaze.Wall(new Point(9, 0), new Point(9, -9)));
        assertThat(Formats.read(lines.replace(';', '\n')))
                .isEqualTo(new SegmentMaze(walls, new Point(3, 4), 90, new Point(5.5f, 6)));
    }
}
