package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class PluginWizardTest extends WorkbenchTest {
    @Test
    void refusesABadIdAndThenWritesAProject() throws IOException {
        Window window = start();
        window.menu("File", "New Plugin");
        window.find(Widget.of("Text", "my-plugin").and(Widget::selected));
        window.type("layer");
        window.find(Widget.of("Label", "Clew has a mutation 'layer' already"));
        assertThat(window.find(Widget.of("Button", "Create")).enabled()).isFalse();

        window.type("-swap");
        window.click(Widget.of("Button", "Create"));
        window.find(Widget.of("Label", "LayerSwapMutation.java"));
        window.click(Widget.of("Button", "OK"));
        window.awaitGone(Widget.of("Button", "OK"));
        assertThat(folder.resolve("layer-swap/pom.xml")).content().contains("clew-testkit.jar");
        window.quit();
    }
}
