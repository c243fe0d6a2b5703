package org.clew.uitests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.clew.uitests.Widget.in;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ClusterTest extends WorkbenchTest {

    @Test
    void runsOnAChosenClusterAndShowsItsWorkers() throws IOException {
        Files.writeString(folder.resolve("small.yaml"), "{repetitions: 2, budget: {simulations: 900}}");
        clew("new-cluster", "lab.cluster");
        Window window = start("small.yaml");
        window.find(in("editor", "Label", "1 configuration"));

        window.menu("Run", "Run on a Cluster");
        window.click(in("cluster", "Button", "Open Cluster File"));
        window.chooseFile("Open Cluster File", folder.resolve("lab.cluster"));
        window.find(in("cluster", "Canvas", "No worker is up"));
        window.press("F5");
        window.find(in("runs", "Row", "small | Waiting for workers"));

        Path log = folder.resolve("worker.log");
        Process worker = Installation.in(folder)
                .command(screen, "worker", "lab.cluster", "--threads", "1")
                .redirectError(log.toFile())
                .start();
        try {
            window.find(in("runs", "Row", "small | 2 runs"));
            window.menu("Run", "Run on a Cluster");
            window.find(in("cluster", "Row", "| 1 | 0 | idle"));
            assertThat(log).content().contains("Finished run 2");
            window.quit();
        } finally {
            worker.destroy();
            worker.onExit().join();
        }
    }
}
