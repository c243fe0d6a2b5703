package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class EditMazeTest extends WorkbenchTest {
    /** The width of a cell in a maze so small that it does not fill the view. */
    private static final int CELL = 96;

    /** The caption above the maze moves it down by half its height. */
    private static final int CAPTION_SHIFT = 12;

    private static Predicate<Widget> maze(String text) {
        return in("maze", "Canvas", text);
    }

    /** A place in a maze of 3 by 2 cells. */
    private static Widget.Spot at(Widget canvas, double x, double y) {
        return new Widget.Spot(
                canvas.middle().x() + (int) ((x - 1.5) * CELL),
                canvas.middle().y() + CAPTION_SHIFT + (int) ((y - 1) * CELL));
    }

    @Test
    void generatesEditsAndSaves() throws IOException {
        Path file = Files.writeString(folder.resolve("room.txt"), """
            +---+---+---+
            | S       G |
            +   +---+---+
            |           |
            +---+---+---+
            """);
        Window window = start();
        window.click(Widget.of("Tab", "Maze"));
        window.find(maze("kruskal-20x12-1"));
        window.click(in("maze", "Spinner", "20"));
        window.press("ctrl+a");
        window.type("7\t");
        window.press("ctrl+a");
        window.type("5");
        window.press("Return");
        window.find(maze("kruskal-7x5-1: 7x5"));
        window.press("ctrl+s");
        window.chooseFile("Save Maze", folder.resolve("generated.txt"));
        window.find(maze("generated.txt"));
        assertThat(folder.resolve("generated.txt"))
                .content()
                .isEqualTo(clew("maze", "generate", "--size", "7x5", "--seed", "1"));

        window.click(Widget.of("ToolItem", "Open a maze"));
        window.chooseFile("Open Maze", file);
        Widget canvas = window.settled(maze("room.txt: 3x2, shortest path 2 moves"));
        window.click(at(canvas, 2, 0.5));
        window.find(maze("no way to the goal"));
        window.drag(at(canvas, 2.5, 1), at(canvas, 1.5, 1));
        window.find(maze("shortest path 4 moves"));
        window.press("ctrl+z");
        window.find(maze("no way to the goal"));
        window.press("ctrl+shift+z");
        window.find(maze("shortest path 4 moves"));
        window.drag(at(canvas, 0.5, 0.5), at(canvas, 0.5, 1.5));
        window.find(maze("shortest path 3 moves"));
        window.press("Right", "g");
        window.find(maze("shortest path 1 move"));
        window.press("shift+Left");
        window.find(maze("shortest path 3 moves"));
        window.find(Widget.of("Tab", "*Maze"));

        window.press("ctrl+s");
        window.awaitGone(Widget.of("Tab", "*Maze"));
        assertThat(file).hasContent("""
            +---+---+---+
            |       |   |
            +   +   +   +
            | S | G     |
            +---+---+---+
            """);
        window.click(Widget.of("ToolItem", "Use this maze in Replay"));
        window.find(in("replay", "Combo", "room.txt"));
        window.find(in("replay", "Canvas", "wall-follower: solved in 5 steps"));
        window.quit();
    }
}
