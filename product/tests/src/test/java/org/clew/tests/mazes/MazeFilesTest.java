package org.clew.tests.mazes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.clew.api.BadInputException;
import org.clew.api.maze.Maze;
import org.clew.api.world.Baseline;
import org.clew.api.world.Controller;
import org.clew.api.world.Outcome;
import org.clew.api.world.World;
import org.clew.engine.binding.MazeFiles;
import org.clew.engine.document.Documents;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MazeFilesTest {
    private static final String MAZE = "+---+---+\n| S   G |\n+---+---+\n";

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();
    private final MazeFiles files = new MazeFiles(Engine.binder(), notes::add);

    private void writeHuge(String name, String beginning) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(
                Files.writeString(folder.resolve(name), beginning).toFile(), "rw")) {
            file.setLength(Documents.MAX_BYTES + 1);
        }
    }

    @Test
    void otherFilesInAFolderAreListedAsSkipped() throws IOException {
        Files.writeString(folder.resolve("b.map"), MAZE);
        Files.writeString(folder.resolve("a.maz"), "#####\n#S G#\n#####\n");
        Files.writeString(folder.resolve("README.txt"), "They look like this:\n" + MAZE);
        Files.writeString(folder.resolve("notes.txt"), "Ask Ann for the rest.\n");
        Files.createDirectory(folder.resolve("old"));
        writeHuge("talk.mp4", "");

        assertThat(files.read(folder))
                .extracting(MazeFiles.MazeFile::format)
                .containsExactly("block-text", "wall-text");
        assertThat(String.join("\n", notes))
                .hasLineCount(4)
                .contains("README.txt", "notes.txt", "old: a folder", "talk.mp4");
    }

    @Test
    void aDamagedMazeInAFolderIsAnError() throws IOException {
        Files.writeString(folder.resolve("a.txt"), MAZE);
        Files.writeString(folder.resolve("b.txt"), MAZE.replace('G', 'S'));
        assertThatThrownBy(() -> files.read(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("b.txt: line 2, column 7");
    }

    @Test
    void soIsAMazeOverTheLimit() throws IOException {
        writeHuge("a.txt", "+---+\n|   |\n".repeat(100));
        assertThatThrownBy(() -> files.read(folder))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("limit of 32 MB");
    }

    @Test
    void theWallFollowerTakesTheExpectedStepsInTheCollectedMazesOrGivesUp() throws IOException {
        Path collected = Engine.CHECKOUT.resolve("../shared/mazes");
        assumeTrue(Files.isDirectory(collected));
        Controller<Baseline> follower =
                Controller.of(Engine.plugin(World.class, "grid"), Engine.plugin(Baseline.class, "wall-follower"));
        assertThat(Files.readAllLines(collected.resolve("expected.csv")).stream()
                        .skip(1))
                .isNotEmpty()
                .allSatisfy(row -> {
                    String[] cells = row.split(",", -1);
                    Maze maze =
                            files.read(collected.resolve(cells[0])).getFirst().maze();
                    Outcome outcome =
                            follower.attempt(List.of(maze), 100_000).outcomes().getFirst();
                    assertThat(outcome.solved() ? Integer.toString(outcome.steps()) : "")
                            .isEqualTo(cells[5]);
                    assertThat(outcome.steps()).isLessThan(100_000);
                });
    }
}
