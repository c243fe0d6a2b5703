package org.clew.engine.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.clew.engine.experiment.ExperimentReader;
import org.clew.harness.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmUpTest {
    private static final ExperimentReader READER = new ExperimentReader(Engine.CATALOG, Engine.SHIPPED, _ -> {});
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    @TempDir
    Path folder;

    @Test
    void runsBothWorldsToTheEnd() {
        assertThat(new WarmUp(READER, folder).await(PATIENCE)).isTrue();
        assertThat(folder.resolve("robot/1/summary.json")).exists();
        assertThat(folder.resolve("grid/1/summary.json")).exists();
    }

    @Test
    void givesWayToARealExperiment() {
        WarmUp warmUp = new WarmUp(READER, folder);
        warmUp.stop();
        assertThat(warmUp.await(PATIENCE)).isTrue();
        assertThat(folder.resolve("grid/1/summary.json")).doesNotExist();
    }
}
