package org.clew.ui.editor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.clew.api.About;
import org.clew.api.Plugin;
import org.clew.api.genome.Architecture;
import org.clew.api.genome.Genome;
import org.clew.api.search.Algorithm;
import org.clew.api.search.Objective;
import org.clew.api.search.Training;
import org.clew.engine.catalog.Catalog;
import org.clew.engine.catalog.Origin;
import org.clew.engine.catalog.PluginInfo;
import org.clew.engine.experiment.ExperimentFile;
import org.clew.engine.experiment.ShippedExperiments;
import org.clew.ui.editor.faulty.SlowWorld;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CheckerTest {
    private static final ExperimentFile FILE =
            new ExperimentFile("test", "test.yaml", "world: slow".getBytes(UTF_8), Path.of(""));

    @About(id = "any", summary = "", isDefault = true)
    private static final class AnyTraining implements Plugin<Plugin.None, Training> {
        @Override
        public Training create(None parameters) {
            throw new AssertionError("The world comes first");
        }
    }

    @About(id = "any", summary = "", isDefault = true)
    private static final class AnyArchitecture implements Plugin<Plugin.None, Architecture<Genome>> {
        @Override
        public Architecture<Genome> create(None parameters) {
            throw new AssertionError("The world comes first");
        }
    }

    @About(id = "any", summary = "", isDefault = true)
    private static final class AnyObjective implements Plugin<Plugin.None, Objective> {
        @Override
        public Objective create(None parameters) {
            throw new AssertionError("The world comes first");
        }
    }

    @About(id = "any", summary = "", isDefault = true)
    private static final class AnyAlgorithm implements Plugin<Plugin.None, Algorithm<Genome>> {
        @Override
        public Algorithm<Genome> create(None parameters) {
            throw new AssertionError("The world comes first");
        }
    }

    @BeforeAll
    static void beImpatient() {
        System.setProperty("clew.patience", "0");
    }

    @Test
    void namesAPluginThatHangsAndLeavesItAloneUntilItReturns() {
        SlowWorld world = new SlowWorld();
        List<PluginInfo> plugins = new ArrayList<>(List.of(PluginInfo.of(world, new Origin("slow.jar", "1", false))));
        Stream.<Plugin<?, ?>>of(new AnyTraining(), new AnyArchitecture(), new AnyObjective(), new AnyAlgorithm())
                .forEach(plugin -> plugins.add(PluginInfo.of(plugin, new Origin("clew", "1", true))));
        Checker checker = new Checker(() -> new Catalog(plugins, List.of()), new ShippedExperiments(Path.of("")));
        CompletableFuture<Check> late = new CompletableFuture<>();

        assertThat(checker.check(FILE, () -> {}, late::complete).message())
                .contains("world 'slow' (slow.jar) seems to hang", "SlowWorld.java");
        assertThat(checker.check(FILE, () -> {}, late::complete).path()).isEqualTo("world");
        assertThat(world.calls).hasValue(1);

        world.release.complete("it was only slow");
        assertThat(late.join().message()).isEqualTo("Line 1: world: it was only slow");
        assertThat(checker.check(FILE, () -> {}, _ -> {})).isEqualTo(late.join());
    }
}
