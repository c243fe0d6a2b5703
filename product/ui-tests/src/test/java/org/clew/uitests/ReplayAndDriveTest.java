package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.nio.file.Files;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ReplayAndDriveTest extends WorkbenchTest {
    private static final String HOOK = """
        +---+---+
        |       |
        +   +   +
        | S | G |
        +---+---+
        """;

    private static Predicate<Widget> replay(String text) {
        return in("replay", "Canvas", text);
    }

    @Test
    void goesFromATestResultToTheFailedMazesAndThenDrivesByHand() throws IOException {
        clew("run", "quickstart", "--set", "repetitions=2", "--set", "budget.simulations=3000");
        Window window = start("results/quickstart");
        window.click(in("compare", "ToolItem", "Runs"));
        window.find(in("compare", "Row", "fixed | 2"));
        window.click(Widget.of("ToolItem", "Copy or export"));
        window.choose("Export the Whole Report");
        window.chooseFile("Export Report", folder.resolve("all.html"));
        window.find(Widget.of("Canvas", "Exported"));
        assertThat(folder.resolve("all.html")).content().contains("regenerated", "<svg");

        window.doubleClick(in("compare", "Row", "fixed | 2"));
        window.find(in("replay", "Combo", "Failed in unseen"));
        window.find(replay("fixed #2: failed"));
        window.find(in("replay", "Label", "Its least distance to the goal is"));
        window.click(Widget.of("Tab", "Population"));
        window.find(in("population", "Canvas", "Offspring that survive: crossover, mutation"));
        window.click(Widget.of("Tab", "Network"));
        window.click(replay("fixed #2"));
        window.press("Home", "Right", "Right", "Right", "Left");
        window.find(replay("Step 2."));
        window.find(in("network", "Canvas", "fixed #2, step 2. 16 nodes"));

        window.click(Widget.of("ToolItem", "Choose the maze"));
        window.choose("Open Maze Files");
        window.chooseFile("Open Maze Files", Files.writeString(folder.resolve("hook.txt"), HOOK));
        window.find(in("replay", "Combo", "hook.txt"));
        window.click(Widget.of("ToolItem", "Choose the agents"));
        window.choose("wall-follower");
        window.click(replay("wall-follower: solved in 5 steps, now at 1.5, 1.5"));

        window.press("d");
        window.find(replay("You: 0 steps"));
        window.press("Up", "Left", "BackSpace", "Right", "Up");
        window.find(replay("wall-follower: solved in 5 steps, now at 1.5, 0.5. You: 3 steps, now at 1.5, 0.5"));
        window.press("Right", "Up", "Left");
        window.find(replay("You: solved in 5 steps"));

        window.press("Escape");
        window.awaitGone(replay("You"));
        window.press("Home");
        window.find(replay("Step 0."));
        window.click(in("replay", "ToolItem", "Play"));
        window.find(replay("wall-follower: solved in 5 steps, now at 1.5, 1.5"));
        window.quit();
    }
}
