package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssembleRunCompareTest extends WorkbenchTest {

    @Test
    void comparesTwoMutationsWithoutTouchingAFile() throws IOException {
        Window window = start();
        window.find(in("welcome", "Row", "quickstart"));
        window.click(Widget.of("Button", "New Experiment"));
        assemble(window);

        window.press("ctrl+s");
        window.chooseFile("Save Experiment", folder.resolve("mine"));
        window.find(Widget.of("Tab", "Experiment: mine").and(tab -> !tab.text().startsWith("*")));

        window.press("F5");
        window.find(in("runs", "Row", "mine | 6 runs"));
        window.find(in("convergence", "Canvas", "Convergence: multi-neuron, layer"));
        window.press("ctrl+3");
        window.find(in("compare", "Row", "multi-neuron"));
        window.find(in("compare", "Row", "layer"));

        window.click(Widget.of("ToolItem", "Extend"));
        window.find(Widget.of("Shell", "Extend mine").and(Widget::selected));
        window.press("alt+a", "Up", "Return");
        window.find(in("runs", "Row", "mine | 8 runs"));
        window.quit();

        // The window's results, extended, are those that the command line gives for the saved file.
        clew("run", "mine.yaml", "--out", "again", "--set", "repetitions=4", "--set", "budget.simulations=3000");
        for (String file : List.of("multi-neuron/1/history.csv", "layer/4/champion.json", "layer/2/summary.json")) {
            assertThat(folder.resolve("results/mine").resolve(file))
                    .hasSameBinaryContentAs(folder.resolve("again").resolve(file));
        }
    }

    private static void assemble(Window window) {
        window.click(in("editor", "Canvas", "Experiment: untitled"));
        fill(window, "Repetitions", "0");
        window.find(in("editor", "Label", "Must be a whole number from 1"));
        window.find(in("editor", "Button", "Start").and(start -> !start.enabled()));
        fill(window, "Repetitions", "3");
        window.find(in("editor", "Label", "1 configuration, 3 runs"));
        fill(window, "Budget: simulations", "1500");

        window.fill(in("plugins", "Text", "Search"), "tournament");
        window.drag(
                window.settled(in("plugins", "Row", "tournament")).at(0.4, 0.5),
                window.find(in("editor", "Canvas", "Selection: sus")).middle(),
                () -> !window.all(in("editor", "Canvas", "drop here")).isEmpty());
        window.find(in("editor", "Canvas", "Selection: tournament"));

        window.click(in("editor", "ToolItem", "Sweep size"));
        window.find(in("editor", "Label", "Swept"));
        window.type(", 4, 5");
        window.find(in("editor", "Label", "3 configurations, 9 runs"));
        window.click(in("editor", "ToolItem", "Sweep size"));
        window.find(in("editor", "Label", "1 configuration, 3 runs"));

        window.click(in("editor", "Canvas", "Mutation: multi-neuron"));
        window.find(in("editor", "Combo", "multi-neuron"));
        window.click(in("editor", "Button", "Compare with"));
        window.choose("layer");
        window.find(in("editor", "Label", "2 configurations, 6 runs"));
        window.press("ctrl+z");
        window.find(in("editor", "Label", "1 configuration, 3 runs"));
        window.press("ctrl+shift+z");
        window.click(in("editor", "ToolItem", "Source"));
        window.find(in("editor", "StyledText", "variants:¶  multi-neuron: {}¶  layer: {algorithm.mutation: layer}"));
    }

    private static void fill(Window window, String label, String value) {
        window.fill(in("editor", "Text", label + ": "), value);
        window.find(in("editor", "Text", "").and(text -> text.text().equals(label + ": " + value)));
    }
}
