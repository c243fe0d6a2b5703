package org.clew.tests.mazes;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.clew.harness.Product;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MazeCommandsTest {
    @TempDir
    Path folder;

    @Test
    void mazesAreGeneratedConvertedAndDrawn() throws IOException {
        Product clew = new Product(folder, "-Duser.language=tr");
        clew.succeed(
                "maze",
                "generate",
                "--generator",
                "WILSON",
                "--size",
                "7 X 4",
                "--braid",
                "0.5",
                "--count",
                "3",
                "--out",
                "mé mazes");
        clew.succeed("maze", "convert", "mé mazes", "images", "--format", "block-png");
        assertThat(clew.succeed("maze", "convert", "images/maze-2.png"))
                .isEqualTo(Files.readString(folder.resolve("mé mazes/maze-2.txt")));
        assertThat(clew.succeed("maze", "render", "images/maze-2.png", "--controller", "wall-follower"))
                .startsWith("<svg")
                .contains("viewBox=\"-0.5 -0.5 8 5\"", "id=\"path\"");
    }

    @Test
    void infoCountsLoopsAndNamesAMazeWithNoWayToTheGoal() throws IOException {
        Files.writeString(folder.resolve("a,b.txt"), """
            +---+---+---+
            | S     | G |
            +   +   +   +
            |       | G |
            +---+---+---+
            """);
        Product.Output info = new Product(folder).run("maze", "info", "a,b.txt", "--format", "csv");
        assertThat(info.out()).isEqualTo("""
            file,width,height,goals,shortest_path,format,dead_ends,loops,closed_off,segments
            "a,b.txt",3,2,2,,wall-text,2,1,4,
            """);
        assertThat(info.err()).contains("a,b.txt has no way");
    }

    @Test
    void aHugeMazeIsRefusedInLittleMemory() {
        Product.Output output = new Product(folder, "-Xmx64m").run("maze", "generate", "--size", "100000x100000");
        assertThat(output.status()).isEqualTo(2);
        assertThat(output.err()).contains("too large").hasLineCount(1);
    }
}
