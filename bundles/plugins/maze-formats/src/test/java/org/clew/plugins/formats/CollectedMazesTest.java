package org.clew.plugins.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.clew.api.maze.SegmentMaze;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other people's files, with figures from an independent reader. They are not part of the project. */
class CollectedMazesTest {
    private static final Path FOLDER = Path.of(System.getProperty("clew.checkout", "."), "../shared/mazes");

    @BeforeEach
    void needsTheFiles() {
        assumeTrue(Files.isDirectory(FOLDER));
    }

    private static Maze read(String name) throws IOException {
        return Formats.read(Files.readAllBytes(FOLDER.resolve(name)));
    }

    @Test
    void everyMazeHasItsExpectedSizeGoalsAndShortestPath() throws IOException {
        List<String> rows = Files.readAllLines(FOLDER.resolve("expected.csv"));
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String name = row.substring(0, row.indexOf(','));
            CellMaze maze = (CellMaze) read(name);
            assertThat(row)
                    .startsWith(String.format(
                            Locale.ROOT,
                            "%s,%d,%d,%d,%d,",
                            name,
                            maze.size().width(),
                            maze.size().height(),
                            maze.goals().length,
                            maze.distance(maze.start())));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "micromouse/japan1991.maz, micromouse/japan1991.txt",
        "micromouse/uk2005q.maz, micromouse/uk2005q.txt",
        "blocks/prim13_s1.txt, blocks/prim13_s1.linechars.txt",
        "blocks/prim13_even_s3.txt, images/prim13_even_s3.bmp",
        "segments/lehman-medium.txt, segments/lehman-2013-medium.txt"
    })
    void twoFilesOfOneMazeAreEqual(String one, String other) throws IOException {
        assertThat(read(one)).isEqualTo(read(other));
    }

    @ParameterizedTest
    @CsvSource({"lehman-hard, 13, 36, 20", "goneat-hard, 11, 36, 20", "handson-medium, 11, 30, 100"})
    void segmentsHaveTheirWallsAndEndpoints(String name, int walls, float startX, float goalY) throws IOException {
        SegmentMaze maze = (SegmentMaze) read("segments/" + name + ".txt");
        assertThat(maze.walls()).hasSize(walls);
        assertThat(maze.start().x()).isEqualTo(startX);
        assertThat(maze.goal().y()).isEqualTo(goalY);
    }
}
