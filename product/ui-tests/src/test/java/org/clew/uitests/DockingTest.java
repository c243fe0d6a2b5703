package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class DockingTest extends WorkbenchTest {
    private static final Predicate<Widget> PLUGINS = Widget.of("Tab", "Plugins");
    private static final Predicate<Widget> WELCOME = Widget.of("Tab", "Welcome");

    @Test
    void remembersTheLayoutUntilItIsReset() throws IOException {
        Window window = start();
        Widget home = window.find(PLUGINS);
        Widget centre = window.find(in("welcome", "Composite", ""));
        window.drag(
                home.at(0.4, 0.5),
                centre.at(0.97, 0.5),
                () -> window.all(Widget.of("Shell", "")).size() > 1);
        window.find(PLUGINS.and(tab -> tab.x() > centre.x()));

        window.menu("View", "Problems");
        window.find(in("problems", "Table", ""));
        window.press("ctrl+m");
        window.awaitGone(WELCOME);
        window.press("ctrl+m");
        window.find(WELCOME);
        window.menu("Window", "Detach View");
        Await.until(
                "there are two windows",
                () -> window.all(Widget.of("Shell", "")).size() == 2);
        window.quit();

        Window again = start();
        assertThat(again.find(PLUGINS).x()).isGreaterThan(again.find(WELCOME).x());
        again.find(in("problems", "Table", ""));
        assertThat(again.all(Widget.of("Shell", ""))).hasSize(2);

        again.click(PLUGINS);
        again.find(Widget.of("Shell", "Clew").and(Widget::selected));
        again.menu("Window", "Reset Layout");
        again.find(PLUGINS.and(tab -> tab.x() == home.x()));
        again.awaitGone(Widget.of("Tab", "Problems"));
        again.click(in("plugins", "Text", "Search"));
        again.press("ctrl+w");
        again.awaitGone(PLUGINS);
        again.menu("View", "Plugins");
        again.find(in("plugins", "Row", "Mutation"));
        again.quit();
    }

    @Test
    void saysPlainlyThatThereIsNoDisplay() throws IOException {
        ProcessBuilder command = Installation.in(folder).command(screen).redirectErrorStream(true);
        command.environment().remove("DISPLAY");
        Process process = command.start();
        assertThat(process.inputReader().lines()).singleElement().asString().contains("needs a display");
        assertThat(process.onExit().join().exitValue()).isEqualTo(2);
    }
}
