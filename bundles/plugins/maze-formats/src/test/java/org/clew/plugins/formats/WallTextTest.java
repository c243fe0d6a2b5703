package org.clew.plugins.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.clew.api.maze.CellMaze;
import org.clew.api.maze.Maze;
import org.junit.jupiter.api.Test;

class WallTextTest {
    private static final String MAZE = """
        +---+---+---+
        | S     | G |
        +---+   +   +
        |           |
        +---+---+---+
        """;

    @Test
    void readsAndWritesWallsAndMarks() {
        Maze maze = new WallText().read(MAZE.getBytes(UTF_8));
        assertThat(((CellMaze) maze).distance(0)).isEqualTo(4);
        assertThat(new String(new WallText().write(maze), UTF_8)).isEqualTo(MAZE);
        assertThat(new WallText().recognises(MAZE.getBytes(UTF_8))).isTrue();
    }
}
