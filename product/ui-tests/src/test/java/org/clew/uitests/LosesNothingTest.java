package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LosesNothingTest extends WorkbenchTest {
    private static final String ENDLESS = """
        # Far too long to end by itself.
        repetitions: 1
        budget: {simulations: 1000000000000}
        algorithm:
          population: 20  # few, to be quick
        """;

    @Test
    void asksBeforeClosingOnEditsAndLiveRunsAndKeepsBoth() throws IOException {
        Path file = Files.writeString(folder.resolve("endless.yaml"), ENDLESS);
        Path settings = Files.createDirectories(folder.resolve(".user/clew"));
        Files.writeString(settings.resolve("layout-1.xmi"), "<damaged");

        Window window = start("endless.yaml");
        // Shortcuts work before anything has been clicked.
        window.find(in("editor", "Text", "Population: 20"));
        window.press("ctrl+2");
        window.find(in("runs", "Label", "No results yet"));
        window.press("ctrl+1");
        window.fill(in("editor", "Text", "Population: 20"), "30");
        window.find(in("editor", "Canvas", "population 30"));
        window.press("F5");
        window.find(in("convergence", "Canvas", "(running)"));
        window.press("F7");
        window.find(in("runs", "Row", "Paused"));
        window.press("F8");
        window.find(in("runs", "Row", "endless | 0%"));

        window.press("ctrl+q");
        window.click(Widget.of("Button", "Cancel"));
        window.find(Widget.of("Shell", "Clew").and(Widget::selected));
        window.press("ctrl+q");
        window.find(Widget.of("Shell", "Unsaved changes"));
        window.click(Widget.of("Button", "Save"));
        window.click(Widget.of("Button", "Pause and Exit"));
        window.awaitExit();

        assertThat(file).hasContent(ENDLESS.replace("20", "30"));
        assertThat(folder.resolve("results/endless/default/1/status.json"))
                .content()
                .containsIgnoringCase("stopped");
    }
}
